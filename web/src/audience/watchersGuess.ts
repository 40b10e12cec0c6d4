import { MODE_RULES, type State } from "../net/wire";

/** Watchers guess only on a dial that everyone sees at the same time. */
export function watchersGuess({ settings }: State): boolean {
  const { cards, overDays } = MODE_RULES[settings.mode];
  return cards && !overDays;
}
