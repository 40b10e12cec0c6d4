import type { VNode } from "preact";
import { lastReaction } from "../net/session";
import type { ViewProps } from "../people/people";
import { lazy } from "../ui/lazy";
import { Said } from "./Said";

const Rising = lazy(async () => (await import("./Rising")).Rising);

/** Shows reactions over the page. Between games it also shows new chat lines, for which a round has its own place. */
export function Chatter({ view }: ViewProps): VNode {
  return (
    <div class="chatter">
      <div aria-live="polite">{lastReaction.value && <Rising view={view} />}</div>
      {(view.phase === "lobby" || view.phase === "over") && <Said view={view} />}
    </div>
  );
}
