import { X } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { Button } from "./Button";
import { openSheets, Toast } from "./Toast";
import { TapShield } from "./tapGuard";
import { useBack } from "./useBack";

export interface SheetProps {
  onClose: () => void;
}

/** A panel over the page. Its X, Back, Escape and a tap beside it all call onClose. */
export function Sheet({
  title,
  onClose,
  children,
}: SheetProps & { title: string; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useBack(onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    openSheets.value = [...openSheets.peek(), dialog];
    return () => {
      openSheets.value = openSheets.peek().filter((sheet) => sheet !== dialog);
      queueMicrotask(() => opener?.focus());
    };
  }, []);
  // The browser closes the dialog itself on Escape, but onClose may only change what this sheet shows.
  const closed = (): void => {
    onClose();
    setTimeout(() => dialog.current?.open === false && dialog.current.showModal());
  };
  // The dialog fills the screen, because WebKit clips whatever reaches outside it.
  return (
    <dialog ref={dialog} aria-label={title} onClose={closed}>
      <div class="backdrop" aria-hidden="true" onClick={onClose} />
      <div class="sheet">
        <div class="sheet-head">
          <h2>{title}</h2>
          <Button look="round quiet" icon={X} label={t("close")} onPress={onClose} />
        </div>
        <div class="sheet-body stack">{children}</div>
      </div>
      <Toast sheet={dialog} />
      <TapShield inSheet />
    </dialog>
  );
}
