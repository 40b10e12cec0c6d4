import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import type { HeldClue } from "../net/wire";
import { nameOf, type ViewProps } from "../people/people";

/** Tells a writer where their clue stands with the host. */
export function OwnHeldClue({ view, clue }: ViewProps & { clue: HeldClue }): VNode {
  const words = { name: nameOf(view, view.host), clue: clue.text };
  return (
    <p class={clue.rejected ? "notice bad" : "notice"} role="status">
      {t(clue.rejected ? "held.rejected" : "held.waiting", words)}
    </p>
  );
}
