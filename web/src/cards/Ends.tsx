import type { VNode } from "preact";
import type { Card } from "../net/wire";

/** A card as one line of text. */
export function Ends({ card }: { card: Card }): VNode {
  return (
    <>
      <bdi>{card.left}</bdi> ↔ <bdi>{card.right}</bdi>
    </>
  );
}
