import { listOf, t } from "../i18n/i18n";
import type { Move, Seat, State, Team } from "../net/wire";
import { aside } from "../play/aside";

export interface ViewProps {
  view: State;
}

export function can(view: State, move: Move): boolean {
  return view.can.includes(move);
}

export function seatOf(view: State, id: string | undefined): Seat | undefined {
  return view.players.find((player) => player.id === id);
}

/** Someone who is seated, or who left during this game. */
export function personOf(view: State, id: string | undefined): Seat | undefined {
  return seatOf(view, id) ?? view.left?.find((person) => person.id === id);
}

/** A host who sits out only runs the game, and their screen may be on a projector. */
export function runsTheGame(view: State): boolean {
  return view.you === view.host && !view.oneDevice && !!seatOf(view, view.you)?.out;
}

export function nameOf(view: State, id: string | undefined): string {
  return personOf(view, id)?.name ?? t("someone");
}

export function teamName(team: Team): string {
  return t(`team.${team}`);
}

export function otherTeam(team: Team): Team {
  return team === "coral" ? "teal" : "coral";
}

/** Who the round waits for. Round one device, everyone can see that already. */
export function waitingLine(view: State): string {
  const names = view.waiting.map((id) => (id === view.you ? t("you") : nameOf(view, id)));
  return names.length && !view.oneDevice ? t("waitingFor", { names: listOf(names) }) : "";
}

export function standInLine(view: State): string {
  return aside("lobby.standIn", { name: nameOf(view, view.host), creator: nameOf(view, view.standInFor) });
}
