import type { DialRound, State } from "../../net/wire";

export type DialState = State;

export interface RoundProps {
  view: DialState;
  round: DialRound;
}
