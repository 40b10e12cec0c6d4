import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/i18n";
import type { Standings } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Page";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { Expiry } from "./Expiry";
import { DeleteRoom, NameForm, NewSeason } from "./HostTools";
import { PastGames } from "./PastGames";
import { Pairs, SeasonTable } from "./SeasonTable";
import { useStandings } from "./standings";

const FIRST_ROWS = 14;
const PAIRS = 3;

function WholeSeason({ standings, you }: { standings: Standings; you?: string }): VNode {
  const [all, setAll] = useState(false);
  const people = standings.players.length;
  return (
    <section class="season panel">
      <h3>{t("season.title", { number: standings.season })}</h3>
      {people > 0 && <SeasonTable standings={standings} most={all ? people : FIRST_ROWS} you={you} />}
      {people > FIRST_ROWS && <Button onPress={() => setAll(!all)}>{t(all ? "group.fewer" : "season.all")}</Button>}
      <p class="hint">{t(people ? "season.key" : "season.empty")}</p>
      <Pairs standings={standings} most={PAIRS} />
    </section>
  );
}

/** All that a room keeps from week to week, and what its host can do with it. */
export function GroupSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  const { value: standings, error } = useStandings(view) ?? {};
  return (
    <Sheet title={view.group ?? t("group")} onClose={onClose}>
      <Problem text={error && explain(error)} />
      {standings && (
        <>
          <NameForm view={view} />
          <WholeSeason standings={standings} you={view.oneDevice ? undefined : view.you} />
          <PastGames view={view} standings={standings} />
          <Expiry view={view} />
          <div class="row spread">
            <NewSeason view={view} />
            <DeleteRoom view={view} games={standings.games.length} />
          </div>
        </>
      )}
    </Sheet>
  );
}
