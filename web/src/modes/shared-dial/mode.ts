import type { Part } from "../../i18n/i18n";
import { lazy } from "../../ui/lazy";
import type { ModePage } from "../mode";
import type { DialState } from "./state";

function screens(messages: Part): ModePage<DialState> {
  return {
    Screen: lazy(async () => (await import("./DialGame")).DialGame, [messages]),
    Scoreboard: lazy(async () => (await import("./DialGame")).Scoreboard),
    Results: lazy(async () => (await import("./Results")).Results, ["results", "crowd"]),
  };
}

export const teams = screens("teams");
export const coop = screens("group");
export const party = screens("group");
