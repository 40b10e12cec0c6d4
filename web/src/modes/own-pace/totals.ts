import type { Average } from "../../net/wire";

type Averages = Partial<Record<string, Average>>;

/** The sums of the whole group. */
export function totalOf(averages: Averages = {}): Required<Average> {
  const sum = (key: keyof Average): number => Object.values(averages).reduce((all, one) => all + (one?.[key] ?? 0), 0);
  return {
    guesses: sum("guesses"),
    guessPoints: sum("guessPoints"),
    clues: sum("clues"),
    cluePoints: sum("cluePoints"),
  };
}
