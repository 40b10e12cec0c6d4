import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import type { Incoming } from "../net/wire";
import { runsTheGame, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { holdTaps } from "../ui/tapGuard";

export interface Request {
  id: string | number;
  /** What is asked. A stranger typed it, and the host has not read it yet. */
  content: ComponentChildren;
  allow: Incoming;
  refuse: Incoming;
}

interface QueueProps extends ViewProps {
  requests: Request[];
  title: string;
  /** Says how many wait, and nothing that they typed. */
  summary: string;
  /** Shown above the list. */
  children?: ComponentChildren;
}

function Decision({ request }: { request: Request }): VNode {
  return (
    <div class="notice row spread request">
      <div class="grow">{request.content}</div>
      <Button onPress={() => act(request.allow)}>{t("claim.approve")}</Button>
      <Button onPress={() => act(request.refuse)}>{t("claim.deny")}</Button>
    </div>
  );
}

/** What waits for the host's yes or no. It takes one line however many wait, and on a projector it shows no text unasked. */
export function Queue({ view, requests, title, summary, children }: QueueProps): VNode {
  const [open, setOpen] = useState(false);
  const only = requests.length === 1 && !open && !runsTheGame(view) ? requests[0] : undefined;
  // The buttons have moved, or now answer someone else.
  useLayoutEffect(() => void (open || holdTaps()), [only?.id]);
  return (
    <div>
      {only ? (
        <Decision request={only} />
      ) : (
        <div class="notice row queue">
          <p class="grow">{summary}</p>
          <Button onPress={() => setOpen(true)}>{t("queue.open")}</Button>
        </div>
      )}
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {children}
          {requests.map((request) => (
            <Decision key={request.id} request={request} />
          ))}
        </Sheet>
      )}
    </div>
  );
}
