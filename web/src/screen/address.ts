// A shared window shows its address too, so a hidden code is kept only in the history entry.
import { parseWatchCode } from "../audience/watchCode";
import { codeHidden } from "../device/hiddenCode";
import { seats } from "../device/identity";
import type { State } from "../net/wire";
import { parseCode } from "../router";

/** Stands for the room that this browser entered last. */
const OWN_ROOM = "own-room";

export function parseEitherCode(typed: string): string | undefined {
  return parseWatchCode(typed) ?? parseCode(typed);
}

export function addressedCode(): string | undefined {
  const named = location.hash.slice(1);
  return named === OWN_ROOM ? seats()[0]?.code : parseEitherCode(named || `${history.state ?? ""}`);
}

export function setAddress(code: string | undefined, hidden = false): void {
  history.replaceState(code, "", code && !hidden ? `screen#${code}` : "screen");
}

/** The address that shows a room on the big screen, in another window of this browser. */
export function bigScreenAddress({ code, you, watchCode, watchByLinkOnly }: State): string {
  return `screen#${(watchByLinkOnly && watchCode) || (codeHidden.value && you ? OWN_ROOM : code)}`;
}
