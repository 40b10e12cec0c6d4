import type { DialRound, SharedDialView, State } from "../../net/wire";

export type DialState = State & SharedDialView;

export interface RoundProps {
  view: DialState;
  round: DialRound;
}
