import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ChatLine } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { personOf, type ViewProps } from "../people/people";
import { useLately } from "../ui/useLately";

const SHOWN_MS = 4500;

export function Line({ view, line }: ViewProps & { line: ChatLine }): VNode {
  return (
    <p class={line.player === view.you ? "said own" : "said"}>
      <Avatar face={personOf(view, line.player)?.face} />
      <bdi>{line.name}</bdi> <bdi>{line.text}</bdi>
    </p>
  );
}

/** The newest chat line, for a moment. What was said before this appeared is not news, nor is a line that a deletion leaves last. */
export function Said({ view }: ViewProps): VNode {
  const line = view.chat?.at(-1);
  const old = useRef(line?.id ?? 0);
  const newest = useRef(0);
  newest.current = Math.max(newest.current, line?.id ?? 0);
  const fresh = useLately(newest.current, SHOWN_MS) && line?.id === newest.current && line.id > old.current;
  return (
    <div class="latest" aria-live="polite">
      {fresh && line && <Line key={line.id} view={view} line={line} />}
    </div>
  );
}
