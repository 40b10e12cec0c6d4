import { Handshake, PartyPopper, Swords } from "lucide";
import type { Part } from "../../i18n/i18n";
import { lazy } from "../../ui/lazy";
import type { ModePage } from "../mode";
import type { DialState } from "./state";

function screens(messages: Part): Omit<ModePage<DialState>, "icon" | "want"> {
  return {
    Screen: lazy(async () => (await import("./DialGame")).DialGame, [messages]),
    Scoreboard: lazy(async () => (await import("./DialGame")).Scoreboard),
    Results: lazy(async () => (await import("./Results")).Results, ["results"]),
  };
}

export const teams: ModePage<DialState> = { icon: Swords, want: "inTeams", ...screens("teams") };
export const coop: ModePage<DialState> = { icon: Handshake, want: "together", ...screens("group") };
export const party: ModePage<DialState> = { icon: PartyPopper, want: "together", ...screens("group") };
