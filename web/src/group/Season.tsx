// The standings where people come across them: in the lobby, after a game and on the big screen.
import { ChevronRight, Trophy } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { current } from "../net/session";
import type { Standings } from "../net/wire";
import { Avatar } from "../people/Avatar";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { GroupSheet } from "./GroupSheet";
import { Pairs, SeasonTable } from "./SeasonTable";
import { useStandings } from "./standings";

const LEADERS = 3;
const ROWS_AFTER_GAME = 5;
const ROWS_ON_TV = 8;

function Leaders({ standings }: { standings: Standings }): VNode {
  return (
    <span class="leaders">
      {standings.players.slice(0, LEADERS).map(({ player, name, face, wins }) => (
        <span key={player} role="img" aria-label={t("season.leader", { name, count: wins })}>
          <Avatar face={face} /> <bdi>{name}</bdi> <Icon of={Trophy} /> <b>{wins}</b>
        </span>
      ))}
    </span>
  );
}

/** The group's name and leaders. It fits the top bar, so that it takes no space from the lobby. */
export function SeasonBar({ view }: ViewProps & { tv?: boolean }): VNode {
  const standings = useStandings(view)?.value;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="season-bar" onPress={() => setOpen(true)}>
        <span>
          <bdi class="display">{view.group ?? t("season.standings")}</bdi>{" "}
          {standings?.players.length ? (
            <Leaders standings={standings} />
          ) : (
            <small>{t("season.title", { number: view.season })}</small>
          )}
        </span>
        <Icon of={ChevronRight} />
      </Button>
      {open && <GroupSheet view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

function Heading({ view }: ViewProps): VNode {
  return (
    <h2>
      {view.group && (
        <>
          <bdi>{view.group}</bdi> ·{" "}
        </>
      )}
      {t("season.title", { number: view.season })}
    </h2>
  );
}

/** The top of the season, among a game's results. */
export function SeasonSoFar({ view, tv }: ViewProps & { tv?: boolean }): VNode | null {
  const standings = useStandings(view)?.value;
  const [open, setOpen] = useState(false);
  const played = !!standings?.players.length;
  if (!standings || (tv && !played)) return null;
  return (
    <section class="season panel">
      <Heading view={view} />
      {tv ? (
        <Leaders standings={standings} />
      ) : (
        <>
          {played && <SeasonTable standings={standings} most={ROWS_AFTER_GAME} you={view.you} />}
          <Button icon={Trophy} onPress={() => setOpen(true)}>
            {t("season.open")}
          </Button>
        </>
      )}
      {open && <GroupSheet view={current.value ?? view} onClose={() => setOpen(false)} />}
    </section>
  );
}

export function SeasonOnTv({ view }: ViewProps): VNode | null {
  const standings = useStandings(view)?.value;
  if (!standings) return null;
  return (
    <section class="season panel">
      <h2>{t("season.title", { number: standings.season })}</h2>
      {standings.players.length ? (
        <SeasonTable standings={standings} most={ROWS_ON_TV} />
      ) : (
        <p class="hint">{t("season.empty")}</p>
      )}
      <Pairs standings={standings} most={1} />
    </section>
  );
}
