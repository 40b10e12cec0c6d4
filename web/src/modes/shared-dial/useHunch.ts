import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { act } from "../../net/session";
import type { RoundProps } from "./state";

const REST_MS = 300;

/** The private needle of a player on the waiting team. It needs no button: it is sent when it comes to rest. */
export function useHunch({ view, round }: RoundProps): [Signal<number | undefined>, (pos: number) => void] {
  const hunch = useSignal(round.own);
  const resting = useRef<number | undefined>(undefined);
  useEffect(() => {
    // Once the dial is locked, only a hunch that the server has is true.
    if (view.phase !== "guess") hunch.value = round.own;
    return () => clearTimeout(resting.current);
  }, [view.phase]);
  const move = (pos: number): void => {
    hunch.value = pos;
    clearTimeout(resting.current);
    resting.current = setTimeout(() => act({ type: "hunch", pos, round: round.number }), REST_MS);
  };
  return [hunch, move];
}
