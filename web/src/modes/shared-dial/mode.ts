import { Handshake, PartyPopper, Swords } from "lucide";
import { lazy } from "../../ui/lazy";
import type { ModePage } from "../mode";
import type { DialState } from "./state";

const screens = {
  Screen: lazy(async () => (await import("./DialGame")).DialGame, ["sharedDial"]),
  Scoreboard: lazy(async () => (await import("./DialGame")).Scoreboard, ["sharedDial"]),
  Results: lazy(async () => (await import("./Results")).Results, ["results"]),
};

export const teams: ModePage<DialState> = { icon: Swords, want: "inTeams", ...screens };
export const coop: ModePage<DialState> = { icon: Handshake, want: "together", ...screens };
export const party: ModePage<DialState> = { icon: PartyPopper, want: "together", ...screens };
