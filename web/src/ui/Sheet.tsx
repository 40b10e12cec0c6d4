import { X } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { Button } from "./Button";
import { openSheets, Toast } from "./Toast";

export interface SheetProps {
  onClose: () => void;
}

export function Sheet({
  title,
  onClose,
  children,
}: SheetProps & { title: string; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    // Only the backdrop is the dialog itself: its content fills it.
    element?.addEventListener("click", (event) => event.target === element && element.close());
    openSheets.value++;
    return () => {
      openSheets.value--;
      queueMicrotask(() => opener?.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={title} onClose={onClose}>
      <div class="sheet-head">
        <h2>{title}</h2>
        <Button look="round quiet" icon={X} label={t("close")} onPress={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
      <Toast inSheet />
    </dialog>
  );
}
