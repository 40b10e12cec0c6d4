import type { VNode } from "preact";
import { pageOf } from "../modes/registry";
import type { ViewProps } from "../people/people";

/** The game in play, or its result. tv marks the big screen. */
export function Game({ view, tv }: ViewProps & { tv?: boolean }): VNode {
  const { Screen, Results } = pageOf(view.settings.mode);
  return view.phase === "over" ? <Results view={view} tv={tv} /> : <Screen view={view} tv={tv} />;
}
