import { Hash } from "lucide";
import type { State } from "../../net/wire";
import { lazy } from "../../ui/lazy";
import type { ModePage } from "../mode";

export const numbers: ModePage<State> = {
  icon: Hash,
  want: "eachAlone",
  Screen: lazy(async () => (await import("./NumberGame")).NumberGame, ["numbers"]),
  Results: lazy(async () => (await import("./Results")).Results, ["results", "numbers"]),
};
