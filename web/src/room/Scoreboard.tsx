import type { VNode } from "preact";
import { pageOf } from "../modes/registry";
import type { ViewProps } from "../people/people";

export function Scoreboard({ view, tv }: ViewProps & { tv?: boolean }): VNode {
  const Scores = view.phase !== "lobby" && pageOf(view.settings.mode).Scoreboard;
  return <div class="scoreboard">{Scores ? <Scores view={view} tv={tv} /> : <p class="wordmark">Wavelength</p>}</div>;
}
