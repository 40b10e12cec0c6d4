import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { lastReaction } from "../net/session";
import type { Reaction } from "../net/wire";
import { nameOf, type ViewProps } from "../people/people";
import { useLately } from "../ui/useLately";

const MOST_AFLOAT = 12;
const REACTION_SHOWN_MS = 2600;
const LINE_SHOWN_MS = 4500;

let launched = 0;

/** Reactions and new chat lines, drifting over the game without getting in a finger's way. */
export function Chatter({ view, quiet }: ViewProps & { quiet?: boolean }): VNode {
  const [afloat, setAfloat] = useState<(Reaction & { n: number })[]>([]);
  useSignalEffect(() => {
    const reaction = lastReaction.value;
    if (!reaction) return;
    const n = ++launched;
    setAfloat((all) => [...all.slice(1 - MOST_AFLOAT), { ...reaction, n }]);
    setTimeout(() => setAfloat((all) => all.filter((other) => other.n !== n)), REACTION_SHOWN_MS);
  });
  // What was said before this page arrived, or while the chat was open, is not news.
  const seenUpTo = useRef(view.rev);
  if (quiet) seenUpTo.current = view.rev;
  const line = view.chat?.at(-1);
  const speaking = useLately(line?.id, LINE_SHOWN_MS);
  return (
    <div class="chatter" aria-live="polite">
      {afloat.map(({ n, emoji, by }) => (
        <p key={n} class="reaction" style={`left:${8 + ((n * 29) % 72)}%`}>
          {emoji}
          <bdi>{nameOf(view, by)}</bdi>
        </p>
      ))}
      {speaking && line && line.id > seenUpTo.current && (
        <p key={`line${line.id}`} class="said">
          <bdi>{line.name}</bdi> <bdi>{line.text}</bdi>
        </p>
      )}
    </div>
  );
}
