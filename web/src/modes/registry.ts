import type { Mode, State, ViewOf } from "../net/wire";
import type { ModePage } from "./mode";
import { numbers } from "./numbers/mode";
import { ownPace } from "./own-pace/mode";
import { rivals } from "./rivals/mode";
import { coop, party, teams } from "./shared-dial/mode";

// The server's list of modes is the type, so a mode that is missing here does not compile.
const PAGES: { [M in Mode]: ModePage<State & ViewOf[M]> } = {
  teams,
  coop,
  party,
  rivals,
  numbers,
  ownPace,
};

/** The page of a mode. Give its components only a state of that mode. */
export function pageOf(mode: Mode): ModePage<State> {
  return PAGES[mode] as ModePage<State>;
}
