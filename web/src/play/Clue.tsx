import type { VNode } from "preact";

export function Clue({ by, text }: { by?: string; text?: string }): VNode {
  return (
    <p class={`clue ${text && text.length > 36 ? "long" : ""}`} aria-live="polite">
      {by && <small>{by}</small>} <bdi>{text}</bdi>
    </p>
  );
}
