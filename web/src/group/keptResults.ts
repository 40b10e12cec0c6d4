import { signal } from "@preact/signals";
import type { State } from "../net/wire";

/** The end of a game that this viewer still reads, although the room has moved on. */
export const keptResults = signal<State | undefined>(undefined);
