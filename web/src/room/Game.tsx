import type { VNode } from "preact";
import { DialGame } from "../game/DialGame";
import { lazy } from "../ui/lazy";
import type { ViewProps } from "./people";

const NumberGame = lazy(async () => (await import("../numbers/NumberGame")).NumberGame, ["games"]);
const GameOver = lazy(async () => (await import("../recap/GameOver")).GameOver, ["games"]);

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
