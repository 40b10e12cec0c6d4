import { percent } from "../dial/geometry";
import { listOf, t } from "../i18n/i18n";
import { type Award, COOP_WIN, type PastRound, type Rank, type State, type Team } from "../net/wire";
import { teamName } from "../people/people";
import { averageLine, clueOf } from "../play/round";
import type { Words } from "../play/Stage";

type Rating = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

export function rankingOf({ round }: State): Rank[] {
  return (round && "guesser" in round && round.ranking) || [];
}

/** How a finished game ended, in words. */
export function resultOf(view: State): Words {
  const { coral = 0, teal = 0, group: count = 0 } = view.scores ?? {};
  switch (view.settings.mode) {
    case "teams":
      return [
        view.winner ? t("over.wins", { team: teamName(view.winner) }) : t("over.draw"),
        `${teamName("coral")} ${coral} – ${teal} ${teamName("teal")}`,
      ];
    case "coop":
      return [
        view.winner ? t("over.coopWon", { count }) : t("over.coopLost", { count, goal: COOP_WIN }),
        t(`rating.${(view.rating ?? 0) as Rating}`),
      ];
    case "party": {
      const played = view.played ?? 0;
      return [t("over.party", { count }), `${t("over.rounds", { count: played })} · ${averageLine(count, played)}`];
    }
    case "numbers": {
      const best = rankingOf(view).filter((rank) => rank.place === 1 && rank.found);
      const names = listOf(best.map((rank) => rank.name));
      return best[0]
        ? [t("over.numbers", { names, count: best.length }), t("numbers.foundIn", { count: best[0].clues })]
        : [t("over.numbersNone")];
    }
  }
}

export function awardDetail(award: Award, rounds: PastRound[]): string {
  const round = rounds.find((past) => past.turn === award.turn);
  const off = percent(award.off);
  return round ? t("award.round", { clue: clueOf(round), off }) : t("award.average", { off });
}

/** Each team's score after each round, as points in a box of the given size. */
export function scoreLines(rounds: PastRound[], width: number, height: number): [Team, [number, number][]][] {
  const first = rounds[0];
  if (!first) return [];
  const teams = Object.keys(first.scores) as Team[];
  const series = teams.map((team) => [
    (first.scores[team] ?? 0) - ((team === first.team ? first.points : first.betPoint) ?? 0),
    ...rounds.map((round) => round.scores[team] ?? 0),
  ]);
  const low = Math.min(...series.flat());
  const range = Math.max(...series.flat()) - low || 1;
  return teams.map((team, i) => [
    team,
    (series[i] ?? []).map((score, turn) => [(turn / rounds.length) * width, (1 - (score - low) / range) * height]),
  ]);
}
