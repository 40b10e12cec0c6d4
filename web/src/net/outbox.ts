import { signal } from "@preact/signals";
import { randomId } from "../device/identity";
import { recall, remember } from "../device/storage";
import type { Incoming, Refused } from "./wire";

/** The actions that the server has not answered yet. They outlive a reload. */
export const unanswered = signal<Incoming[]>([]);

const waiting = new Map<string | undefined, (refused?: Refused) => void>();
let shelf = "";

function keep(actions: Incoming[]): void {
  unanswered.value = actions;
  remember(shelf, actions.length ? actions : undefined, "sessionStorage");
}

export function openOutbox(code: string): void {
  shelf = `outbox.${code}`;
  waiting.clear();
  unanswered.value = recall<Incoming[]>(shelf, "sessionStorage") ?? [];
}

export function emptyOutbox(): void {
  keep([]);
}

/** Gives an action its id, which makes it safe to send any number of times. */
export function enqueue(action: Incoming, answered: (refused?: Refused) => void): Incoming {
  const numbered = { ...action, id: randomId() };
  waiting.set(numbered.id, answered);
  keep([...unanswered.peek(), numbered]);
  return numbered;
}

/** Returns false if the page that sent the action is gone. */
export function settle(id: string, refused?: Refused): boolean {
  keep(unanswered.peek().filter((action) => action.id !== id));
  waiting.get(id)?.(refused);
  return waiting.delete(id);
}
