import { useEffect } from "preact/hooks";
import { stayAwake } from "../device/wakeLock";
import { t } from "../i18n/i18n";
import { current, dismissal, enter } from "../net/session";
import type { Refusal } from "../net/wire";

/** Stays connected to a room, with the screen on, for as long as the component is shown. */
export function useRoom(code: string, token: string | undefined, onDismissed: (why: Refusal) => void): void {
  useEffect(() => enter(code, token), [code, token]);
  useEffect(stayAwake, []);
  const why = dismissal.value;
  useEffect(() => {
    if (why) onDismissed(current.peek()?.claiming ? { ...why, reason: "", message: t("claim.refused") } : why);
  }, [why]);
}
