import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lastReaction } from "../net/session";
import type { Reaction } from "../net/wire";
import { nameOf, type ViewProps } from "../people/people";

const MOST_AFLOAT = 12;
const SHOWN_MS = 2000;

let launched = 0;

/** A reaction starts at its sender's face, or somewhere low on a screen that does not show that face. */
function startOf(player: string): string {
  const face = document.querySelector(`[data-seat="${player}"] .avatar`)?.getBoundingClientRect();
  return face ? `left:${face.x + face.width / 2}px;top:${face.y}px` : `left:${14 + ((launched * 29) % 72)}%;top:88%`;
}

/** Reactions that rise over the page. */
export function Rising({ view }: ViewProps): VNode {
  const [afloat, setAfloat] = useState<(Reaction & { n: number; start: string })[]>([]);
  useSignalEffect(() => {
    const reaction = lastReaction.value;
    if (!reaction) return;
    const added = { ...reaction, n: ++launched, start: startOf(reaction.by) };
    setAfloat((all) => [...all.slice(1 - MOST_AFLOAT), added]);
    setTimeout(() => setAfloat((all) => all.filter((other) => other !== added)), SHOWN_MS);
  });
  return (
    <>
      {afloat.map(({ n, emoji, by, start }) => (
        <p key={n} class="reaction" style={start}>
          {emoji}
          <bdi>{nameOf(view, by)}</bdi>
        </p>
      ))}
    </>
  );
}
