import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/i18n";
import { mover } from "../net/needle";
import type { Seat } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Who } from "./Who";

export interface TableProps extends ViewProps {
  tv?: boolean;
  /** Whose turn it is: the psychic, or in Numbers the guesser. */
  lead?: string;
  /** Who has made their move in this step. */
  done?: string[];
  /** Takes the place of the faces, as the standings do. */
  table?: ComponentChildren;
}

const MOST_ON_A_PHONE = 14;
/** In the order in which they get a place at a table that is too small for everyone. */
const STATUSES = ["lead", "dragging", "thinking", "done", "idle", "out", "away"] as const;
type Status = (typeof STATUSES)[number];

function statusOf({ view, lead, done }: TableProps, { id, present, out }: Seat): Status {
  if (out) return "out";
  if (!present) return "away";
  if (id === lead) return "lead";
  if (id === mover.value) return "dragging";
  if (view.waiting.includes(id)) return "thinking";
  return done?.includes(id) ? "done" : "idle";
}

/** Everyone's face, and what each is doing. */
export function Table(props: TableProps): VNode {
  const { view, tv } = props;
  // A host who sits out is no part of the game.
  const seats = view.players
    .filter(({ id, out }) => !(out && id === view.host && !view.oneDevice))
    .map((seat) => ({ ...seat, status: statusOf(props, seat) }))
    .sort((a, b) => a.team.localeCompare(b.team));
  const need = ({ id, status }: (typeof seats)[number]): number => (id === view.you ? -1 : STATUSES.indexOf(status));
  const room = tv || seats.length <= MOST_ON_A_PHONE ? seats.length : MOST_ON_A_PHONE - 1;
  const shown = new Set([...seats].sort((a, b) => need(a) - need(b)).slice(0, room));
  const columns = room > 8 ? Math.ceil(room / 2) : room;
  const size = room > 30 ? "crowd" : room > 6 ? "many" : "few";
  return (
    <ul class={`seats ${size}`} style={`--columns:${columns}`} aria-label={t("table")}>
      {seats
        .filter((seat) => shown.has(seat))
        .map(({ id, name, team, status }) => (
          <li key={id} class={team} data-seat={id} data-status={status} data-you={id === view.you && !view.oneDevice}>
            <Who view={view} id={id} />
            <bdi>{name}</bdi>
            {status !== "idle" && <i role="img" aria-label={t(`table.${status}`)} />}
          </li>
        ))}
      {room < seats.length && <li class="more">+{seats.length - room}</li>}
    </ul>
  );
}
