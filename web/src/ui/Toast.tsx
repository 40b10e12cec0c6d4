import { signal } from "@preact/signals";
import type { VNode } from "preact";

const SHOWN_MS = 5000;

const message = signal<{ text: string } | undefined>(undefined);
/** An open sheet covers the page, so it shows the toast itself. */
export const openSheets = signal(0);

export function toast(text: string): void {
  const own = { text };
  message.value = own;
  setTimeout(() => {
    if (message.peek() === own) message.value = undefined;
  }, SHOWN_MS);
}

export function Toast({ inSheet }: { inSheet?: boolean }): VNode {
  const text = (inSheet || !openSheets.value) && message.value?.text;
  return (
    <div class="toasts" role="alert">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}
