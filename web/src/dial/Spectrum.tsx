import type { VNode } from "preact";
import type { Card } from "../net/wire";

/** A card's two ends, in the colours of the dial's two sides. */
export function Spectrum({ card }: { card: Card }): VNode {
  const length = Math.max(card.left.length, card.right.length);
  const size = length > 36 || /\S{14}/.test(`${card.left} ${card.right}`) ? "long" : length > 20 ? "medium" : "";
  return (
    <span class={`spectrum ${size}`}>
      <bdi>{card.left}</bdi> <bdi>{card.right}</bdi>
    </span>
  );
}
