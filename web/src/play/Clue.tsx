import type { ComponentChildren, VNode } from "preact";

/** A clue in a speech bubble. Its children are the face of whoever gave it. */
export function Clue({ by, text, children }: { by?: string; text?: string; children?: ComponentChildren }): VNode {
  const length = text?.length ?? 0;
  return (
    <p class={`clue ${length > 40 ? "long" : length > 18 ? "medium" : ""}`} aria-live="polite">
      {children}
      <span>
        {by && <small>{by}</small>} <bdi>{text}</bdi>
      </span>
    </p>
  );
}
