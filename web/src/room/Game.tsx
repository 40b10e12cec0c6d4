import type { VNode } from "preact";
import { DialGame } from "../modes/shared-dial/DialGame";
import type { ViewProps } from "../people/people";
import { lazy } from "../ui/lazy";

const NumberGame = lazy(async () => (await import("../modes/numbers/NumberGame")).NumberGame, ["numbers"]);
const GameOver = lazy(async () => (await import("../recap/GameOver")).GameOver, ["results", "numbers"]);

/** tv marks the big screen, which only shows. */
export function Game({ view, tv }: ViewProps & { tv?: boolean }): VNode | null {
  if (!view.round) return null;
  if (view.phase === "over") return <GameOver view={view} tv={tv} />;
  return "dial" in view.round ? (
    <DialGame view={view} round={view.round} tv={tv} />
  ) : (
    <NumberGame view={view} round={view.round} />
  );
}
