import type { VNode } from "preact";

// The golden angle scatters the pieces evenly without randomness.
const PIECES = Array.from({ length: 36 }, (_, i) => `--turn:${i * 137.5}deg;--reach:${12 + ((i * i * 13) % 37)}vmax`);

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style) => (
        <i key={style} style={style} />
      ))}
    </div>
  );
}
