import { useEffect, useRef } from "preact/hooks";
import { current, stepOf } from "../net/session";
import type { State } from "../net/wire";
import { can } from "../people/people";
import { keptResults } from "./keptResults";

const SIGNS_OF_READING = ["pointerdown", "wheel", "keydown"];

/** Keeps a game's results on the screen of a guest who has touched them. Returns whether the room has moved on. */
export function useKeptResults(view: State, wanted: boolean): boolean {
  const latest = useRef(view);
  latest.current = view;
  const step = stepOf(view);
  useEffect(() => {
    if (!wanted) return;
    let reading = false;
    // The top bar and the chat are not the results.
    const notice = ({ target }: Event): void => {
      const touched = target as Element;
      reading ||= !!touched.closest(".over") || !touched.closest(".bar, dialog");
    };
    for (const sign of SIGNS_OF_READING) addEventListener(sign, notice, { passive: true });
    const stop = current.subscribe((next) => {
      const isHost = can(latest.current, "lobby");
      if (reading && !isHost && next && stepOf(next) !== step) keptResults.value = latest.current;
    });
    return () => {
      for (const sign of SIGNS_OF_READING) removeEventListener(sign, notice);
      stop();
      keptResults.value = undefined;
    };
  }, [step, wanted]);
  return !!keptResults.value;
}
