import { listOf, t } from "../../i18n/i18n";
import type { NumbersRecap, PastTurn, Rank } from "../../net/wire";
import type { People } from "../../recap/Results";
import { personIn, type Report, unfinished, type Verdict } from "../../recap/report";
import { turnEntry } from "./turnEntry";

/** How a game ended. */
export interface Summary {
  early?: boolean;
  ranking?: Rank[];
  /** The ids of those who had no turn. */
  unplayed?: string[];
}

function verdictOf({ early, ranking = [] }: Summary): Verdict {
  const stopped = unfinished(ranking.length, early);
  if (stopped) return stopped;
  const best = ranking.filter((rank) => rank.place === 1);
  if (!best[0]) return { headline: t("over.numbersNone") };
  return {
    headline: t("over.winners", { names: listOf(best.map((rank) => rank.name)), count: best.length }),
    detail: t("numbers.foundIn", { count: best[0].clues }),
    won: true,
  };
}

/** The headers stay in English, so that files from different players line up. */
function csvOf(turns: PastTurn[]): Report["csv"] {
  return {
    header: ["guesser", "secret", "asked", "category", "clue", "guess", "earlier clues"],
    rows: turns.flatMap(({ name, secret = "", trail = [], earlier = 0 }) => {
      const steps = trail.map((step) => [step.name, step.category, step.clue ?? "", step.pick ?? ""]);
      return (steps.length ? steps : [["", "", "", ""]]).map((step) => [name, secret, ...step, earlier]);
    }),
  };
}

export function reportOf(summary: Summary, { turns = [], people }: Partial<NumbersRecap> & People): Report {
  const { ranking = [], unplayed = [] } = summary;
  const ranked = ranking.map(({ player, name, place, found, clues }) => ({
    person: personIn(people, player, name),
    place: found ? place : undefined,
    score: found ? t("numbers.clues", { count: clues }) : t("numbers.unfound"),
  }));
  const listed = unplayed.map((id) => ({ person: personIn(people, id), score: t("numbers.noTurn") }));
  return {
    verdict: verdictOf(summary),
    standings: { title: t("recap.standings"), rows: ranked.length ? [...ranked, ...listed] : [] },
    entries: turns.map((turn) => turnEntry(turn, people)),
    csv: csvOf(turns),
  };
}
