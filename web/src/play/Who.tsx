import type { VNode } from "preact";
import { Avatar } from "../people/Avatar";
import { personOf, type ViewProps } from "../people/people";

/** The face of a player, by id. */
export function Who({ view, id, box }: ViewProps & { id?: string; box?: Parameters<typeof Avatar>[0]["box"] }): VNode {
  return <Avatar face={personOf(view, id)?.face} box={box} />;
}
