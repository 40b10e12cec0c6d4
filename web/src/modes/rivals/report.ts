import { listOf, t } from "../../i18n/i18n";
import type { PastClue, RivalsRecap, Seat, Standing } from "../../net/wire";
import { clueOf } from "../../play/round";
import { dialEntry } from "../../recap/dialEntry";
import { averagesOf, honoursOf, latestNote, needlesOf } from "../../recap/dialGames";
import type { People } from "../../recap/Results";
import { type Entry, personIn, type Report, unfinished, type Verdict } from "../../recap/report";

/** How a game ended. */
export interface Summary {
  early?: boolean;
  played?: number;
  ranking?: Standing[];
}

function verdictOf({ early, played = 0, ranking = [] }: Summary): Verdict {
  const stopped = unfinished(played, early);
  if (stopped) return stopped;
  const best = ranking.filter((rank) => rank.place === 1);
  const count = best[0]?.points;
  if (!count) return { headline: t("over.noPoints"), detail: t("over.rounds", { count: played }) };
  const level = ranking[best.length]?.points === count;
  return {
    headline: t("over.winners", { names: listOf(best.map((rank) => rank.name)), count: best.length }),
    detail: level ? t("over.closer") : t("over.rounds", { count: played }),
    won: true,
  };
}

function entryOf(round: PastClue, people: Seat[]): Entry {
  const needles = needlesOf(round.needles, people);
  const count = Math.max(0, ...needles.map((needle) => needle.points));
  const names = listOf(needles.filter((needle) => needle.points === count).map(({ person }) => person.name));
  return dialEntry({
    ...round,
    psychic: personIn(people, round.player, round.psychic),
    clue: clueOf(round),
    needles,
    tags: [{ team: "group", text: t("recap.psychicScore", { count: round.points }) }],
    footnote: count ? t("recap.bestNeedles", { names, count }) : t("recap.allMissed"),
  });
}

/** One row for each needle. The headers stay in English, so that files from different players line up. */
function csvOf(rounds: PastClue[], people: Seat[]): Report["csv"] {
  return {
    header: ["round", "psychic", "left", "right", "clue", "target", "psychic points", "guesser", "needle", "points"],
    rows: rounds.flatMap(({ turn, psychic, card, clue = "", target, points, needles }) => {
      const guesses = needlesOf(needles, people).map((needle) => [needle.person.name, needle.pos, needle.points]);
      const round = [turn, psychic, card.left, card.right, clue, target, points];
      return (guesses.length ? guesses : [["", "", ""]]).map((guess) => [...round, ...guess]);
    }),
  };
}

export function reportOf(summary: Summary, recap: Partial<RivalsRecap> & People): Report {
  const { rounds = [], awards = [], guesserAwards = [], averages = {}, people } = recap;
  const verdict = verdictOf(summary);
  const ranking = (summary.played && summary.ranking) || [];
  const rows = ranking.map(({ player, name, place, points }) => ({
    person: personIn(people, player, name),
    // Nobody is first in a game that nobody scored in.
    place: ranking[0]?.points ? place : undefined,
    score: t("over.points", { count: points }),
    points,
    detail: averagesOf(averages[player]),
  }));
  return {
    verdict,
    standings: { title: t("recap.standings"), rows },
    honours: honoursOf([...awards, ...guesserAwards], rounds, people),
    note: latestNote(rounds),
    entries: rounds.map((round) => entryOf(round, people)),
    csv: csvOf(rounds, people),
  };
}
