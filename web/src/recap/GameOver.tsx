import { Trophy } from "lucide";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { play } from "../device/sound";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { can, type ViewProps } from "../people/people";
import { Prompt } from "../play/Stage";
import { StartButton } from "../room/Lobby";
import { Button } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { Icon } from "../ui/Icon";
import { Recap } from "./Recap";
import { rankingOf, resultOf } from "./result";

export function GameOver({ view, tv }: ViewProps & { tv?: boolean }): VNode {
  const ranking = rankingOf(view);
  const celebrating = !!view.winner || view.settings.mode === "party" || !!ranking[0]?.found;
  useEffect(() => play(celebrating ? "win" : "miss"), [celebrating]);
  return (
    <div class="over stack" data-phase="over">
      <div class={`result ${view.winner ?? "group"}`}>
        {celebrating && <Icon of={Trophy} />}
        {celebrating && <Confetti />}
        <Prompt view={view} words={resultOf(view)} />
      </div>
      {!tv && (
        <div class="row spread again">
          <StartButton view={view} text={t("over.rematch")} />
          {can(view, "lobby") && <Button onPress={() => act({ type: "lobby" })}>{t("over.toLobby")}</Button>}
        </div>
      )}
      {ranking.length > 0 && (
        <ol class="rows ranking">
          {ranking.map((rank) => (
            <li key={rank.player}>
              <b class={rank.place === 1 && rank.found ? "pick right" : "pick"}>{rank.place}</b>
              <bdi class="grow">{rank.name}</bdi>
              {rank.found ? t("numbers.clues", { count: rank.clues }) : t("numbers.unfound")}
            </li>
          ))}
        </ol>
      )}
      <Recap view={view} keepsakes={!tv} />
    </div>
  );
}
