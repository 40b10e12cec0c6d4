import { signal } from "@preact/signals";
import { type Dial, type Incoming, MIDDLE, type State } from "./wire";

/** Where the shared dial stands, as far as this page knows. */
export const needle = signal<number>(MIDDLE);
/** Who is moving it, unless that is this player. */
export const mover = signal<string | undefined>(undefined);
/** A watcher's private guess. */
export const ownGuess = signal<number | undefined>(undefined);

const SEND_EVERY_MS = 50;
const MOVER_SHOWN_MS = 1500;
// A state that arrives this soon after an own move left the server before it.
// The server sends another once the dial is at rest.
const CROSSING_MS = 400;

type Send = (message: Incoming) => boolean;

let unsent: Incoming | undefined;
/** The last position sent, while the server may lack it: a dead socket swallows a drag, and a restart forgets a guess. */
let inDoubt: Incoming | undefined;
/** The last position that came from the server. */
let heard: number | undefined;
let sentAt = -CROSSING_MS;
let pause: number | undefined;
let moverFades: number | undefined;

/** A round's shared dial and who last moved it. Games without one leave both out. */
function dialOf({ round }: State): { number?: number; dial?: number; by?: string } {
  return round ?? {};
}

export function followDial(move: Dial): void {
  needle.value = heard = move.pos;
  mover.value = move.by;
  if (inDoubt?.type === "dial") inDoubt = undefined;
  clearTimeout(moverFades);
  moverFades = setTimeout(() => {
    mover.value = undefined;
  }, MOVER_SHOWN_MS);
}

export function followState(view: State, newStep: boolean): void {
  if (newStep && view.phase !== "bet") unsent = inDoubt = mover.value = undefined;
  if (!newStep && (unsent || performance.now() - sentAt < CROSSING_MS) && view.you) return;
  needle.value = heard = dialOf(view).dial ?? MIDDLE;
  if (view.you) inDoubt = undefined;
  if (ownGuess.peek() === undefined || (newStep && view.phase !== "bet")) ownGuess.value = view.guess?.pos;
}

/** Moves the dial, or a watcher's guess. Positions in between are skipped; the last is always sent. */
export function moveNeedle(type: "dial" | "guess", round: number, pos: number, send: Send): void {
  if (type === "dial") mover.value = undefined;
  (type === "dial" ? needle : ownGuess).value = pos;
  unsent = { type, round, pos };
  if (pause === undefined) flushNeedle(send);
}

export function flushNeedle(send: Send): void {
  clearTimeout(pause);
  pause = undefined;
  if (!unsent || !send(unsent)) return;
  inDoubt = unsent;
  unsent = undefined;
  sentAt = performance.now();
  pause = setTimeout(() => flushNeedle(send), SEND_EVERY_MS);
}

/** Sends, on a new socket, what the old one may have lost, unless a teammate has moved the dial since. */
export function resendNeedle(view: State, send: Send): void {
  const { dial, by = view.you } = dialOf(view);
  unsent ??= inDoubt;
  if (by !== view.you && dial !== heard && unsent?.type === "dial") unsent = inDoubt = undefined;
  flushNeedle(send);
}
