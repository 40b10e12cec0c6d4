import type { Card, Countdown, State } from "../net/wire";
import type { Placed } from "./Needles";

export interface Desk {
  id: number;
  options?: Card[];
  card?: Card;
  target?: number;
  left: number;
}

/** What the rounds of every mode with a dial have in common. */
export interface ClueRound {
  number: number;
  psychic?: string;
  psychicName?: string;
  options?: Card[];
  card?: Card;
  clue?: string;
  spoken?: boolean;
  target?: number;
  centre: number;
  timer?: Countdown;
  placed?: string[];
  own?: number;
  needles?: Placed;
  points?: number;
}

export type DialView = State & {
  round: ClueRound;
  desk?: Desk;
  silent?: boolean;
};
