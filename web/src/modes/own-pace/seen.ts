// The browser remembers, for each room, which needles it has shown.
import { recall, remember } from "../../device/storage";
import type { ClueResult } from "../../net/wire";
import type { OwnPaceState } from "./state";

/** The owners of the needles, by clue number. */
export type Seen = Partial<Record<number, string[]>>;

function needlesIn(results: ClueResult[] = []): Seen {
  return Object.fromEntries(results.map(({ number, needles }) => [number, Object.keys(needles)]));
}

/** A browser that is new to the room has no last visit, so nothing is news to it. */
export function seenIn({ code, results }: OwnPaceState): Seen {
  return recall<Seen>(`seen.${code}`) ?? needlesIn(results);
}

/** Marks the needles of one clue as seen, or those of every clue. */
export function markSeen(view: OwnPaceState, only?: ClueResult): void {
  remember(`seen.${view.code}`, only ? { ...seenIn(view), ...needlesIn([only]) } : needlesIn(view.results));
}

/** The other players whose needles on a clue are not in seen. */
export function newOn({ number, needles }: ClueResult, seen: Seen, you?: string): string[] {
  return Object.keys(needles).filter((id) => id !== you && !seen[number]?.includes(id));
}
