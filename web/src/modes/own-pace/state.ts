import { BULLSEYE, type ClueResult, type OwnPaceView, type Phase, type State } from "../../net/wire";
import type { DialView } from "../../play/dialView";

export type OwnPaceState = State & OwnPaceView;

export interface OwnPaceProps {
  view: OwnPaceState;
  tv?: boolean;
}

/** This player's own clues, newest first. */
export function ownClues({ results = [], you }: OwnPaceState): ClueResult[] {
  return results.filter(({ psychic }) => psychic === you);
}

/** Shapes one clue as a round, for the screens that live modes use too. Nobody is away, or there to see a reaction. */
export function asRound(view: OwnPaceState, phase: Phase, clue: Omit<DialView["round"], "centre">): DialView {
  return {
    ...view,
    phase,
    round: { ...clue, centre: BULLSEYE },
    players: view.players.map((seat) => ({ ...seat, present: true })),
    can: view.can.filter((move) => move !== "react"),
  };
}
