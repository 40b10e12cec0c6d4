import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { language } from "../i18n/i18n";
import type { Card } from "../net/wire";

/** A card in the reader's language, where it has one. */
export function worded(card: Card): Card {
  return card.local ?? card;
}

/** The widest word's width in em. Chinese, Japanese and Korean can wrap anywhere, and do not count. */
function widestWord(text: string): number {
  const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  pen.font = `700 100px ${getComputedStyle(document.body).getPropertyValue("--display")}`;
  // The 3 is for letter spacing and rounding.
  return Math.max(100, ...text.split(/[^!-\u052f]/).map((word) => pen.measureText(word).width + 3 * word.length)) / 100;
}

/** A card's two ends, in the colours of the dial's two sides. Beneath is the room's wording, or a TV's second language. */
export function Spectrum({ card }: { card: Card }): VNode {
  const { left, right } = worded(card);
  const other = card.second ?? card;
  const both = other.left !== left || other.right !== right;
  const length = Math.max(left.length, right.length);
  const size = length > 36 || /\S{14}/.test(`${left} ${right}`) ? "long" : length > 20 ? "medium" : "";
  const widest = useMemo(() => widestWord(`${left} ${right}`), [left, right, language.value]);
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
