import { lazy } from "../../ui/lazy";
import type { ModePage } from "../mode";
import type { OwnPaceState } from "./state";

export const ownPace: ModePage<OwnPaceState> = {
  Screen: lazy(async () => (await import("./OwnPaceGame")).OwnPaceGame, ["ownPace", "turn"]),
  Results: lazy(async () => (await import("./Results")).Results, ["results", "overview"]),
};
