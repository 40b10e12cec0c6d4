import type { NumberRound, NumbersView, State } from "../../net/wire";

export type NumbersState = State & NumbersView;

export interface RoundProps {
  view: NumbersState;
  round: NumberRound;
}

/** Each number of the round, and whether it has been guessed wrongly. */
export function numbersOf({ max, trail, found }: NumberRound): { number: number; struck: boolean }[] {
  const wrong = (trail ?? []).slice(0, found ? -1 : undefined).map((step) => step.pick);
  return Array.from({ length: max }, (_, i) => ({ number: i + 1, struck: wrong.includes(i + 1) }));
}
