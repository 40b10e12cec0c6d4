import type { DialRound, SharedDialView, State } from "../../net/wire";
import type { ClueRound, DialView } from "../../play/dialView";

export type DialState = State & SharedDialView;

export interface RoundProps {
  view: DialState & DialView;
  round: DialRound & ClueRound & { by?: string; tied?: boolean };
}
