import { lazy } from "../../ui/lazy";
import type { ModePage } from "../mode";
import type { RivalsState } from "./state";

export const rivals: ModePage<RivalsState> = {
  Screen: lazy(async () => (await import("./RivalsGame")).RivalsGame, ["rivals", "group"]),
  Scoreboard: lazy(async () => (await import("./RivalsGame")).Scoreboard, ["rivals"]),
  Results: lazy(async () => (await import("./Results")).Results, ["results", "crowd"]),
};
