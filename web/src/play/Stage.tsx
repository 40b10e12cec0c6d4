import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { play } from "../device/sound";
import { explain, t } from "../i18n/i18n";
import { act, stepOf } from "../net/session";
import { can, seatOf, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";

const Unblock = lazy(async () => (await import("./Unblock")).Unblock, ["menus"]);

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

interface StageProps extends ViewProps {
  look?: string;
  words: Words;
  /** The player whose turn can be passed on when they are away. */
  lead?: string;
  feature: ComponentChildren;
  children: ComponentChildren;
}

/** One step of a game: what is going on, the thing itself, and what this viewer can do. */
export function Stage({ view, look = "", words, lead, feature, children }: StageProps): VNode {
  return (
    <div class={`stage ${look}`} data-phase={view.phase} data-round={view.round?.number}>
      <Prompt view={view} words={words} />
      <div class="feature">{feature}</div>
      {/* A new key a step, so that a press which began on one step's button cannot end on the next's. */}
      <div key={stepOf(view)} class="controls stack">
        {view.blocked && <p class="notice">{explain(view.blocked)}</p>}
        {can(view, "pass") && !seatOf(view, lead)?.present && (
          <Button look="main" onPress={() => act({ type: "pass" })}>
            {t("passTurn")}
          </Button>
        )}
        {children}
        {(view.blocked || (view.phase === "guess" && !view.waiting.length)) && can(view, "end") && (
          <Unblock view={view} />
        )}
      </div>
    </div>
  );
}
