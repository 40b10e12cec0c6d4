import type { VNode } from "preact";

// The golden angle scatters the pieces evenly without randomness.
const PIECES = Array.from({ length: 9 }, (_, i) => `--turn:${i * 137.5}deg;--reach:${16 + ((i * i * 13) % 29)}vmax`);

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style) => (
        <i key={style} style={style} />
      ))}
    </div>
  );
}
