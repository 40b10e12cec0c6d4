import type { OwnPaceView, State } from "../../net/wire";

export type OwnPaceState = State & OwnPaceView;

export interface OwnPaceProps {
  view: OwnPaceState;
  tv?: boolean;
}
