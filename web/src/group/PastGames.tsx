import { ChevronRight } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, language, t } from "../i18n/i18n";
import { LOOKS } from "../modes/looks";
import { pageOf } from "../modes/registry";
import type { FinishedGame, PastGame, Standings } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Page";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { useFetched } from "../ui/useFetched";

const FIRST_SHOWN = 4;

function titleOf({ number, mode }: PastGame): string {
  return t("past.game", { number, mode: t(`mode.${mode}`) });
}

function dateOf({ endedAt }: PastGame): string {
  return new Date(endedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

function GameSheet({ view: { code, group }, game, onClose }: ViewProps & SheetProps & { game: PastGame }): VNode {
  const recap = useFetched<{ game: FinishedGame }>(
    `rooms/${code}/recap?game=${game.number}&language=${language.value}`,
  );
  const { Results } = pageOf(game.mode);
  return (
    <Sheet title={titleOf(game)} onClose={onClose}>
      <div class="past-game">
        <p class="hint centred">{dateOf(game)}</p>
        <Problem text={recap?.error && explain(recap.error)} />
        {recap?.value && <Results view={{ ...recap.value.game.state, group }} past={recap.value} />}
      </div>
    </Sheet>
  );
}

/** The room's finished games, latest first. Each opens its own results. */
export function PastGames({ view, standings }: ViewProps & { standings: Standings }): VNode | null {
  const [all, setAll] = useState(false);
  const [opened, setOpened] = useState<PastGame>();
  const games = [...standings.games].reverse();
  if (!games.length) return null;
  return (
    <section class="past-games">
      <h3>{t("past.title")}</h3>
      <ul>
        {games.slice(0, all ? undefined : FIRST_SHOWN).map((game) => (
          <li key={game.number}>
            <Button look="listed" icon={LOOKS[game.mode].icon} onPress={() => setOpened(game)}>
              <span class="grow">
                {titleOf(game)}{" "}
                <small>
                  {dateOf(game)}
                  {game.season !== standings.season && ` · ${t("season.title", { number: game.season })}`}
                </small>
              </span>
              <Icon of={ChevronRight} />
            </Button>
          </li>
        ))}
      </ul>
      {games.length > FIRST_SHOWN && (
        <Button look="quiet" onPress={() => setAll(!all)}>
          {all ? t("group.fewer") : t("past.all", { count: games.length })}
        </Button>
      )}
      {opened && <GameSheet view={view} game={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
