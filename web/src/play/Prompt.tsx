import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { play } from "../device/sound";
import { stepOf } from "../net/session";
import type { ViewProps } from "../people/people";

export type Words = [headline: string, detail?: string];

/** The words at the top of a step, which screen readers hear as they change. */
export function Prompt({ view, words: [headline, detail] }: ViewProps & { words: Words }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const step = stepOf(view);
  useEffect(() => {
    // The last step's button is gone: start the keyboard from the top of the new one.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    if (view.you && view.waiting.includes(view.you)) play("turn");
  }, [step]);
  return (
    <div class="prompt" aria-live="polite" aria-atomic="true">
      <h1 ref={heading} tabIndex={-1}>
        {headline}
      </h1>
      <p>{detail}</p>
    </div>
  );
}
