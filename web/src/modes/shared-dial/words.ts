import { listOf, t } from "../../i18n/i18n";
import type { DialRound } from "../../net/wire";
import { can, nameOf, otherTeam, seatOf, teamName, waitingLine } from "../../people/people";
import { aside } from "../../play/aside";
import { whyIdle } from "../../play/dialRound";
import type { Words } from "../../play/Prompt";
import { verdict } from "../../play/useReveal";
import type { RoundProps } from "./state";

function betOutcome({ bet, betPoint, bullseye, team }: DialRound): string {
  const values = { team: teamName(otherTeam(team)), side: bet ? t(`side.${bet}.inSentence`) : "" };
  if (!bet) return t("reveal.noBet", values);
  if (bullseye) return t("reveal.betVoid", values);
  return t(betPoint ? "reveal.betWon" : "reveal.betLost", values);
}

/** One sentence for what happened to everyone. */
export function outcome({ view, round }: RoundProps): string {
  const count = round.points ?? 0;
  if (round.team === "group") {
    if (view.settings.mode === "coop" && round.bullseye) return t("reveal.bonusCard", { count });
    return count ? t("reveal.groupScores", { count }) : t("reveal.groupMisses");
  }
  const active = t(count ? "reveal.teamScores" : "reveal.teamMisses", { team: teamName(round.team), count });
  return t("reveal.both", { active, other: betOutcome(round) });
}

/** What someone who waits for the psychic will do in this round. */
export function nextStep({ view, round }: RoundProps): string {
  const team = seatOf(view, view.you)?.team;
  if (team === round.team) return t("prompt.youGuessNext");
  if (!round.psychic || round.team === "group") return "";
  const values = { team: teamName(round.team) };
  return team ? t("prompt.youBetLater", values) : aside("prompt.teamTurn", values);
}

/** With one device, nobody has a phone of their own to tell them their team. */
function withMembers({ view }: RoundProps, team: string): string {
  return `${team} (${listOf(view.waiting.map((id) => nameOf(view, id)))})`;
}

function guessing(props: RoundProps, watching: boolean): Words {
  const { view, round } = props;
  const team = teamName(round.team);
  if (!view.waiting.length) return [aside("prompt.stalled")];
  if (view.oneDevice) {
    return [
      t("prompt.guess"),
      aside("prompt.guess.table", { team: round.team === "group" ? team : withMembers(props, team) }),
    ];
  }
  if (can(view, "dial")) return [t("prompt.guess"), t("prompt.guess.how")];
  if (watching) return [t("prompt.guess"), aside("prompt.guess.watcher")];
  if (round.team === "group") return [t("prompt.guess")];
  const hunch = round.own === undefined ? "hunch.how" : "prompt.youBetNext";
  return [t("prompt.guessing", { team }), can(view, "hunch") ? t(hunch) : ""];
}

function betting(props: RoundProps): Words {
  const { view, round } = props;
  const team = teamName(otherTeam(round.team));
  if (round.tied) return [aside("bet.tied", { team }), aside("bet.tied.how")];
  if (view.oneDevice) return [t("prompt.bet", { team: withMembers(props, team) }), t("prompt.bet.how")];
  if (can(view, "bet")) return [t("prompt.bet", { team }), t("prompt.bet.how")];
  return [t("prompt.betting", { team }), whyIdle(view)?.[1] ?? t("prompt.betting.how")];
}

/** What the top of the screen tells this viewer once there is a clue. */
export function wordsFor(props: RoundProps, watching: boolean): Words {
  if (props.view.phase === "reveal") return [verdict(props.round), outcome(props)];
  if (props.view.phase === "bet") return betting(props);
  return (props.view.waiting.length > 0 && whyIdle(props.view)) || guessing(props, watching);
}

/** How far the guess or the bet has come. */
export function progress({ view, round }: RoundProps): string {
  if (round.tied || view.oneDevice) return "";
  const needed = round.needed ?? 0;
  const count = round.confirmed?.length ?? 0;
  const locked = view.phase === "guess" && needed > 1 && count ? `${t("guess.progress", { count, needed })} · ` : "";
  return locked + (waitingLine(view) || aside("nobodyHere"));
}
