import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { pageOf } from "../modes/registry";
import { act } from "../net/session";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { StartButton } from "./StartButton";

const SeasonSoFar = lazy(async () => (await import("../group/Season")).SeasonSoFar, ["standings"]);

// A component of its own, so that its words are read only after the results have loaded them.
export function PlayAgain({ view }: ViewProps): VNode {
  return (
    <>
      <StartButton view={view} text={t("over.rematch")} />
      {can(view, "lobby") && <Button onPress={() => act({ type: "lobby" })}>{t("over.toLobby")}</Button>}
    </>
  );
}

/** The game in play, or its result. tv marks the big screen. */
export function Game({ view, tv }: ViewProps & { tv?: boolean }): VNode {
  const { Screen, Results } = pageOf(view.settings.mode);
  if (view.phase !== "over") return <Screen view={view} tv={tv} />;
  return (
    <Results view={view} tv={tv} season={view.games && <SeasonSoFar view={view} tv={tv} />}>
      <PlayAgain view={view} />
    </Results>
  );
}
