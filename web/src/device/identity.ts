import type { Ticket } from "../net/wire";
import { recall, remember } from "./storage";

// Enough that many parties do not push out the seat in a weekly group.
const KEPT_SEATS = 40;

// crypto.randomUUID does not exist on plain http.
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).reduce((id, n) => id + n.toString(36).padStart(7, "0"), "");
}

/** A secret of this browser's, by which the server knows a repeated join or a returning watcher. */
export function deviceKey(): string {
  const key = recall<string>("key.join") ?? randomId();
  remember("key.join", key);
  return key;
}

/** The seats that this browser holds, latest first. */
export function seats(): Ticket[] {
  return recall<Ticket[]>("seats") ?? [];
}

export function tokenFor(code: string): string | undefined {
  return seats().find((seat) => seat.code === code)?.token;
}

export function keepSeat(ticket: Ticket): void {
  remember("seats", [ticket, ...seats().filter((seat) => seat.code !== ticket.code)].slice(0, KEPT_SEATS));
}

/** Gives the token of a seat, and makes that seat the latest. */
export function returnTo(code: string): string | undefined {
  const seat = seats().find((held) => held.code === code);
  if (seat) keepSeat(seat);
  return seat?.token;
}

export function forgetSeat(token: string | undefined): void {
  remember(
    "seats",
    seats().filter((seat) => seat.token !== token),
  );
}
