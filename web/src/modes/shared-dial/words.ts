import { listOf, t } from "../../i18n/i18n";
import type { DialRound, State } from "../../net/wire";
import { can, nameOf, otherTeam, seatOf, teamName } from "../../people/people";
import type { Words } from "../../play/Stage";

export function verdict({ bullseye, points }: Pick<DialRound, "bullseye" | "points">): string {
  if (bullseye) return t("reveal.bullseye");
  if (!points) return t("reveal.miss");
  return t(points === 2 ? "reveal.edge" : "reveal.close");
}

function betOutcome({ bet, betPoint, bullseye, team }: DialRound): string {
  const values = { team: teamName(otherTeam(team)), side: bet ? t(`side.${bet}.inSentence`) : "" };
  if (!bet) return t("reveal.noBet", values);
  if (bullseye) return t("reveal.betVoid", values);
  return t(betPoint ? "reveal.betWon" : "reveal.betLost", values);
}

/** One sentence for what happened to everyone. */
export function outcome(view: State, round: DialRound): string {
  const count = round.points ?? 0;
  if (round.team === "group") {
    if (view.settings.mode === "coop" && round.bullseye) return t("reveal.bonusCard", { count });
    return count ? t("reveal.groupScores", { count }) : t("reveal.groupMisses");
  }
  const active = t(count ? "reveal.teamScores" : "reveal.teamMisses", { team: teamName(round.team), count });
  return t("reveal.both", { active, other: betOutcome(round) });
}

function beforeClue(view: State, round: DialRound): Words {
  const name = nameOf(view, round.psychic);
  if (!round.psychic) return [t("prompt.stalled")];
  if (round.psychic === view.you) {
    return view.phase === "choose"
      ? [t("prompt.youChoose"), t("prompt.youChoose.how")]
      : [t("prompt.youClue"), t(view.oneDevice ? "prompt.youClue.peek" : "prompt.youClue.how")];
  }
  if (!seatOf(view, round.psychic)?.present) return [t("prompt.away", { name }), t("prompt.away.how")];
  const headline = t(view.phase === "choose" ? "prompt.choosing" : "prompt.cluing", { name });
  const team = seatOf(view, view.you)?.team;
  if (!team) return [headline, round.team === "group" ? "" : t("prompt.teamTurn", { team: teamName(round.team) })];
  return [
    headline,
    team === round.team ? t("prompt.youGuessNext") : t("prompt.youBetLater", { team: teamName(round.team) }),
  ];
}

/** Round one device, nobody has a phone of their own to tell them their team. */
function withMembers(view: State, team: string): string {
  return `${team} (${listOf(view.waiting.map((id) => nameOf(view, id)))})`;
}

function guessing(view: State, round: DialRound, watching: boolean): Words {
  const team = teamName(round.team);
  if (!view.waiting.length) return [t("prompt.stalled")];
  if (view.oneDevice) {
    return [
      t("prompt.guess"),
      t("prompt.guess.table", { team: round.team === "group" ? team : withMembers(view, team) }),
    ];
  }
  if (can(view, "dial")) return [t("prompt.guess"), t("prompt.guess.how")];
  if (watching) return [t("prompt.guess"), t("prompt.guess.watcher")];
  if (view.you === round.psychic) return [t("prompt.silent"), t("prompt.silent.how")];
  if (round.team === "group") return [t("prompt.guess")];
  const betsNext = seatOf(view, view.you)?.team === otherTeam(round.team);
  return [t("prompt.guessing", { team }), betsNext ? t("prompt.youBetNext") : ""];
}

function betting(view: State, round: DialRound): Words {
  const team = teamName(otherTeam(round.team));
  if (view.oneDevice) return [t("prompt.bet", { team: withMembers(view, team) }), t("prompt.bet.how")];
  if (can(view, "bet")) return [t("prompt.bet", { team }), t("prompt.bet.how")];
  return [t("prompt.betting", { team }), t(view.you === round.psychic ? "prompt.silent.how" : "prompt.betting.how")];
}

/** What the top of the screen tells this viewer. */
export function wordsFor(view: State, round: DialRound, watching: boolean): Words {
  switch (view.phase) {
    case "guess":
      return guessing(view, round, watching);
    case "bet":
      return betting(view, round);
    case "reveal":
      return [verdict(round), outcome(view, round)];
    default:
      return beforeClue(view, round);
  }
}
