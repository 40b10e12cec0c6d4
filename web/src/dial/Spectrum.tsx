import type { VNode } from "preact";
import type { Card } from "../net/wire";

/** A card's two ends, in the colours of the dial's two sides. */
export function Spectrum({ card }: { card: Card }): VNode {
  const long = [card.left, card.right].some((label) => label.length > 22 || /\S{12}/.test(label));
  return (
    <span class={long ? "spectrum long" : "spectrum"}>
      <bdi>{card.left}</bdi> <bdi>{card.right}</bdi>
    </span>
  );
}
