import { useEffect } from "preact/hooks";
import { stayAwake } from "../device/wakeLock";
import { dismissal, enter } from "../net/session";
import type { Refusal } from "../net/wire";

/** Stays connected to a room, with the screen on, for as long as the component is shown. screen marks a big screen. */
export function useRoom(
  code: string,
  token: string | undefined,
  onDismissed: (why: Refusal) => void,
  screen?: boolean,
): void {
  useEffect(() => enter(code, token, screen), [code, token]);
  useEffect(stayAwake, []);
  const why = dismissal.value;
  useEffect(() => {
    if (why) onDismissed(why);
  }, [why]);
}
