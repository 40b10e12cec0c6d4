import type { VNode } from "preact";
import { pageOf } from "../modes/registry";
import type { ViewProps } from "../people/people";
import { lazy } from "../ui/lazy";

const SeasonBar = lazy(async () => (await import("../group/Season")).SeasonBar, ["standings"]);

export function Scoreboard({ view, tv }: ViewProps & { tv?: boolean }): VNode {
  const Scores = view.phase === "lobby" ? view.games && !tv && SeasonBar : pageOf(view.settings.mode).Scoreboard;
  return (
    <div class="scoreboard">
      {Scores ? (
        <Scores view={view} tv={tv} />
      ) : (
        <p class="wordmark">
          <bdi>{view.group ?? "Wavelength"}</bdi>
        </p>
      )}
    </div>
  );
}
