import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cue, play } from "../device/sound";
import { t } from "../i18n/i18n";

// dial.css has the same times for the needles and the shutter.
export const DROP_MS = 1000;
const SWEEP_MS = 1100;
const FLIGHT_MS = 900;
/** Several badges leave one after another, within this time. */
const STAGGER_MS = 400;

/** A reveal has three acts: the shutter opens, the points travel, the scores change. These say how far it is. */
export const shutterOpen = signal(true);
export const pointsLanded = signal(true);

export interface Result {
  bullseye?: boolean;
  points?: number;
}

/** Points that travel between two elements, named by selectors. */
export interface Flight {
  points?: number;
  look?: string;
  from: string;
  to: string;
}

export function cueFor({ bullseye, points }: Result): Cue {
  if (bullseye) return "bullseye";
  return points ? "score" : "miss";
}

export function verdict({ bullseye, points }: Result): string {
  if (bullseye) return t("reveal.bullseye");
  if (!points) return t("reveal.miss");
  return t(points === 2 ? "reveal.edge" : "reveal.close");
}

function placeOf(selector: string): string | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && `translate(${box.x + box.width / 2}px,${box.y + box.height / 2}px)`;
}

function fly(flights: Flight[]): void {
  // Every place is measured before the first badge is added, so the page is laid out once.
  const routes = flights.map((flight) => ({ ...flight, from: placeOf(flight.from), to: placeOf(flight.to) }));
  for (const [i, { points, look = "", from, to }] of routes.entries()) {
    if (!points || !from || !to) continue;
    const badge = document.body.appendChild(document.createElement("div"));
    badge.className = `flying ${look}`;
    badge.textContent = `+${points}`;
    badge.setAttribute("aria-hidden", "true");
    const frames = [
      { transform: `${from} scale(0)` },
      { transform: `${from} scale(1.4)`, offset: 0.2 },
      { transform: `${from} scale(1.2)`, offset: 0.5, easing: "ease-in" },
      { transform: `${to} scale(0.5)` },
    ];
    const delay = (STAGGER_MS * i) / routes.length;
    badge.animate(frames, { duration: FLIGHT_MS, delay, fill: "backwards" }).onfinish = () => badge.remove();
  }
}

interface Story {
  result: Result;
  /** Needles drop in before the shutter opens. */
  needles: boolean;
  flights: Flight[];
  lastCue?: Cue;
}

/** Plays a reveal that begins while the page is open. A page that arrives later shows its end. */
export function useReveal(revealed: boolean, { result, needles, flights, lastCue }: Story): void {
  const wasRevealed = useRef(revealed);
  const begins = revealed && !wasRevealed.current;
  wasRevealed.current = revealed;

  useLayoutEffect(() => {
    if (!begins) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) return play(cueFor(result));
    shutterOpen.value = pointsLanded.value = false;
    const start = needles ? DROP_MS : 0;
    const timers = [
      setTimeout(() => play("sweep"), start),
      setTimeout(() => {
        fly(flights);
        shutterOpen.value = true;
        play(cueFor(result));
      }, start + SWEEP_MS),
      setTimeout(
        () => {
          pointsLanded.value = true;
          if (lastCue) play(lastCue);
        },
        start + SWEEP_MS + FLIGHT_MS + STAGGER_MS / 2,
      ),
    ];
    return () => {
      timers.forEach(clearTimeout);
      shutterOpen.value = pointsLanded.value = true;
    };
  }, [revealed]);
}
