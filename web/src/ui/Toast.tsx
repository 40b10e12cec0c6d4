import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { failedLoads } from "../net/retry";
import { Button } from "./Button";

const SHOWN_MS = 5000;
const SHOWN_WITH_UNDO_MS = 10_000;

interface Message {
  text: string;
  undo?: () => unknown;
}

const message = signal<Message | undefined>(undefined);
/** The open sheets, the top one last. It covers everything else, so it shows the toast. */
export const openSheets = signal<object[]>([]);

/** Shows a short message, with an Undo button if there is a way to undo. */
export function toast(text: string, undo?: () => unknown): void {
  const own = { text, undo };
  message.value = own;
  setTimeout(
    () => {
      if (message.peek() === own) message.value = undefined;
    },
    undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS,
  );
}

export function Toast({ sheet }: { sheet?: object }): VNode {
  const notice: Message | undefined = failedLoads.value ? { text: t("retrying") } : undefined;
  const shown = openSheets.value.at(-1) === sheet ? (message.value ?? notice) : undefined;
  const undo = (): void => {
    message.value = undefined;
    shown?.undo?.();
  };
  return (
    <div class="toasts" role="alert">
      {shown && (
        <p key={shown.text}>
          {shown.text}
          {shown.undo && <Button onPress={undo}>{t("undo")}</Button>}
        </p>
      )}
    </div>
  );
}
