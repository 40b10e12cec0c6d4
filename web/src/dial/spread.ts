import { MAX_POSITION } from "../net/wire";

/** Moves sorted positions apart by the least amount that leaves `gap` between neighbours, and keeps them on the dial. */
export function spread(positions: number[], gap: number): number[] {
  // A run is a group of neighbours that touch. It is centred on its members' true positions.
  const runs: { count: number; sum: number; start: number }[] = [];
  for (const pos of positions) {
    let count = 1;
    let sum = pos;
    for (;;) {
      const width = (count - 1) * gap;
      const start = Math.max(0, Math.min(MAX_POSITION - width, sum / count - width / 2));
      const before = runs.at(-1);
      if (!before || before.start + before.count * gap <= start) {
        runs.push({ count, sum, start });
        break;
      }
      runs.pop();
      count += before.count;
      sum += before.sum;
    }
  }
  return runs.flatMap(({ count, start }) => Array.from({ length: count }, (_, i) => start + i * gap));
}
