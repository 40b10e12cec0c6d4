import type { VNode } from "preact";
import type { State } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { personOf, type ViewProps } from "../people/people";

export function faceOf(view: State, id: string | undefined): number | undefined {
  return (personOf(view, id) as { face?: number } | undefined)?.face;
}

/** The face of a player, by id. */
export function Who({ view, id }: ViewProps & { id?: string }): VNode {
  return <Avatar face={faceOf(view, id)} />;
}
