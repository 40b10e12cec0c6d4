import { lazy } from "../../ui/lazy";
import type { ModePage } from "../mode";
import type { NumbersState } from "./state";

export const numbers: ModePage<NumbersState> = {
  Screen: lazy(async () => (await import("./NumberGame")).NumberGame, ["numbers"]),
  Results: lazy(async () => (await import("./Results")).Results, ["results", "numbers"]),
};
