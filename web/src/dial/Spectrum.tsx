import type { VNode } from "preact";
import type { Card } from "../net/wire";

/** A card in the reader's language, where it has one. */
export function worded(card: Card): Card {
  return card.local ?? card;
}

/** A card's two ends, in the colours of the dial's two sides. Beneath is the room's wording, or a TV's second language. */
export function Spectrum({ card }: { card: Card }): VNode {
  const { left, right } = worded(card);
  const other = card.second ?? card;
  const both = other.left !== left || other.right !== right;
  const length = Math.max(left.length, right.length);
  const size = length > 36 || /\S{14}/.test(`${left} ${right}`) ? "long" : length > 20 ? "medium" : "";
  // The longest word's width in em. Chinese, Japanese and Korean wrap anywhere, and Cyrillic is wide.
  const words = `${left} ${right}`.split(/[^A-\u052f]/);
  const widest = Math.max(1, ...words.map((word) => word.length * (word > "\u0400" ? 0.72 : 0.52)));
  return (
    <span class={`spectrum ${size}`} style={{ "--widest": widest }}>
      <bdi>
        {left}
        {both && <small> {other.left}</small>}
      </bdi>{" "}
      <bdi>
        {right}
        {both && <small> {other.right}</small>}
      </bdi>
    </span>
  );
}
