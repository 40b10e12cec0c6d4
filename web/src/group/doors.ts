import { useEffect, useState } from "preact/hooks";
import { forgetSeat, seats, tokenFor } from "../device/identity";
import { type Result, request } from "../net/api";
import { type Door, MODE_RULES } from "../net/wire";

const REFRESH_MS = 10_000;

/** A room from outside, with this browser's own seat in it. */
export function readOwnDoor(code: string): Promise<Result<Door>> {
  const token = tokenFor(code);
  return request(`rooms/${code}`, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
}

export interface OwnRoom {
  code: string;
  /** Absent until the server has answered. */
  door?: Door;
}

/**
 * The rooms in which this browser has a seat, latest first. All are read whenever the page comes into view.
 * While it is visible, the first few and those where clues can arrive are read again at intervals.
 */
export function useOwnRooms(first: number): OwnRoom[] {
  const [doors, setDoors] = useState<Partial<Record<string, Door>>>({});
  useEffect(() => {
    const known: typeof doors = {};
    const refresh = (all: boolean): void => {
      if (document.hidden) return;
      seats().forEach(async ({ code, token }, i) => {
        const door = known[code];
        if (!all && i >= first && door && !MODE_RULES[door.mode].overDays) return;
        const { value, error } = await readOwnDoor(code);
        if (error?.code === "room_not_found") forgetSeat(token);
        known[code] = value ?? door;
        setDoors({ ...known });
      });
    };
    const refreshAll = (): void => refresh(true);
    refreshAll();
    const timer = setInterval(() => refresh(false), REFRESH_MS);
    document.addEventListener("visibilitychange", refreshAll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshAll);
    };
  }, [first]);
  // A token without a seat is hidden but kept: another tab may be asking for a seat with it.
  return seats()
    .map(({ code }) => ({ code, door: doors[code] }))
    .filter(({ door }) => !door || door.you);
}
