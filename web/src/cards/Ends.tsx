import type { VNode } from "preact";
import { worded } from "../dial/Spectrum";
import type { Card } from "../net/wire";

/** A card as one line of text, in the reader's language. */
export function Ends({ card }: { card: Card }): VNode {
  const { left, right } = worded(card);
  return (
    <>
      <bdi>{left}</bdi> ↔ <bdi>{right}</bdi>
    </>
  );
}
