import type { DialView } from "../../play/dialView";

export interface Standing {
  place: number;
  before: number;
  player: string;
  name: string;
  points: number;
}
export type RivalsState = DialView & {
  round: { last?: boolean };
  scores?: Partial<Record<string, number>>;
  played?: number;
  rounds?: number;
  ranking?: Standing[];
};

export interface RivalsProps {
  view: RivalsState;
  tv?: boolean;
}

/** What a player gained in the round that is being revealed. */
export function gainOf({ phase, round }: RivalsState, id: string | undefined): number {
  if (phase !== "reveal" || !id) return 0;
  return (id === round.psychic ? round.points : round.needles?.[id]?.points) ?? 0;
}
