import type { Desk, RivalRound, State } from "../net/wire";

/** What the state of every mode with a dial has. */
export type DialView = State & { round: Omit<RivalRound, "last">; desk?: Desk };
