import type { RivalsView, State } from "../../net/wire";

export type RivalsState = State & RivalsView;

export interface RivalsProps {
  view: RivalsState;
  tv?: boolean;
}

/** What a player gained in the round that is being revealed. */
export function gainOf({ phase, round }: RivalsState, id: string | undefined): number {
  if (phase !== "reveal" || !id) return 0;
  return (id === round.psychic ? round.points : round.needles?.[id]?.points) ?? 0;
}
