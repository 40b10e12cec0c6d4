import { t } from "../../i18n/i18n";
import { COOP_WIN, type Mode, type PastRound, type Seat, type SharedDialRecap, type Team } from "../../net/wire";
import { otherTeam, teamName } from "../../people/people";
import { averageLine, clueOf } from "../../play/round";
import { dialEntry } from "../../recap/dialEntry";
import { averagesOf, honoursOf, latestNote, needlesOf } from "../../recap/dialGames";
import type { People } from "../../recap/Results";
import { type Entry, personIn, type Report, type ScoreLine, unfinished, type Verdict } from "../../recap/report";

type Scores = Partial<Record<Team, number>>;
type Rating = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** How a game ended. */
export interface Summary {
  mode: Mode;
  early?: boolean;
  played?: number;
  scores?: Scores;
  winner?: Team;
  rating?: number;
}

function teamScores({ coral = 0, teal = 0 }: Scores): string {
  return `${teamName("coral")} ${coral} – ${teal} ${teamName("teal")}`;
}

function verdictOf({ mode, early, played = 0, scores = {}, winner, rating = 0 }: Summary, people: Seat[]): Verdict {
  const count = scores.group ?? 0;
  const stopped = unfinished(played, early, mode === "teams" ? teamScores(scores) : t("over.points", { count }));
  if (stopped) return stopped;
  if (mode === "teams") {
    const detail = teamScores(scores);
    if (!winner) return { headline: t("over.draw"), detail };
    const winners = people.filter((person) => person.team === winner);
    return { headline: t("over.wins", { team: teamName(winner) }), detail, team: winner, won: true, winners };
  }
  if (mode === "coop") {
    const detail = t(`rating.${rating as Rating}`);
    return winner
      ? { headline: t("over.coopWon", { count }), detail, won: true, winners: people }
      : { headline: t("over.coopLost", { count, goal: COOP_WIN }), detail };
  }
  const rounds = t("over.rounds", { count: played });
  if (!count) return { headline: t("over.noPoints"), detail: rounds };
  const detail = `${rounds} · ${averageLine(count, played)}`;
  return { headline: t("over.party", { count }), detail, won: true, winners: people };
}

function chartOf(rounds: PastRound[]): ScoreLine[] {
  const [first] = rounds;
  if (!first) return [];
  return (Object.keys(first.scores) as Team[]).map((team) => {
    const scores = rounds.map((round) => round.scores[team] ?? 0);
    const before = (first.scores[team] ?? 0) - ((team === first.team ? first.points : first.betPoint) ?? 0);
    const label = `${team === "group" ? t("score") : teamName(team)} ${scores.at(-1)}`;
    return { team, label, scores: [before, ...scores] };
  });
}

function entryOf(round: PastRound, people: Seat[]): Entry {
  const { team, points } = round;
  const rival = otherTeam(team);
  const tags = [{ team, text: team === "group" ? `+${points}` : `${teamName(team)} +${points}` }];
  if (round.betPoint) tags.push({ team: rival, text: t("recap.bet", { team: teamName(rival) }) });
  return dialEntry({
    ...round,
    psychic: personIn(people, round.player, round.psychic),
    clue: clueOf(round),
    shared: { pos: round.dial, team },
    needles: needlesOf(round.needles, people),
    tags,
    footnote: team === "group" ? undefined : teamScores(round.scores),
  });
}

/** The headers stay in English, so that files from different players line up. */
function csvOf(rounds: PastRound[]): Report["csv"] {
  const header = ["round", "team", "psychic", "left", "right", "clue", "dial", "target", "points", "bet", "bet point"];
  return {
    header: [...header, ...Object.keys(rounds[0]?.scores ?? {})],
    rows: rounds.map((round) => [
      ...[round.turn, round.team, round.psychic, round.card.left, round.card.right, round.clue ?? ""],
      ...[round.dial, round.target, round.points, round.bet ?? "", round.betPoint ?? 0],
      ...Object.values(round.scores),
    ]),
  };
}

export function reportOf(summary: Summary, recap: Partial<SharedDialRecap> & People): Report {
  const { rounds = [], awards = [], guesserAwards = [], averages = {}, people } = recap;
  const chart = chartOf(rounds);
  const ahead = chart.find((line) => line.scores[0]);
  const rows = people.map((person) => ({ person, detail: averagesOf(averages[person.id]) }));
  return {
    verdict: verdictOf(summary, people),
    standings: { title: t("recap.averages"), rows: rows.filter((row) => row.detail) },
    honours: honoursOf([...awards, ...guesserAwards], rounds, people),
    chart,
    note: latestNote(rounds) ?? (ahead && t("recap.headStart", { team: teamName(ahead.team) })),
    entries: rounds.map((round) => entryOf(round, people)),
    csv: csvOf(rounds),
  };
}
