import type { VNode } from "preact";
import { MIDDLE } from "../../net/wire";
import { Writing } from "../../play/Writing";
import type { OwnPaceProps } from "./state";

export function OwnPaceGame({ view, tv }: OwnPaceProps): VNode {
  return <Writing view={{ ...view, round: { number: 0, centre: MIDDLE } }} tv={tv} />;
}
