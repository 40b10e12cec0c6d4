// Apart from the registry, because only those who compare modes need these.
import { CalendarDays, Handshake, Hash, type IconNode, PartyPopper, Swords, Trophy } from "lucide";
import type { Mode } from "../net/wire";

/** What a group wants from a game. The lobby sorts the modes by it. */
export const WANTS = ["inTeams", "together", "eachAlone", "overDays"] as const;

export const LOOKS: Record<Mode, { icon: IconNode; want: (typeof WANTS)[number] }> = {
  teams: { icon: Swords, want: "inTeams" },
  coop: { icon: Handshake, want: "together" },
  party: { icon: PartyPopper, want: "together" },
  rivals: { icon: Trophy, want: "eachAlone" },
  numbers: { icon: Hash, want: "eachAlone" },
  ownPace: { icon: CalendarDays, want: "overDays" },
};
