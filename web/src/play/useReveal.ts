import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cue, play } from "../device/sound";
import type { DialRound } from "../net/wire";
import { otherTeam } from "../people/people";

// The shutter's own timing is in dial.css.
const SWEEP_MS = 1100;
const FLIGHT_MS = 900;

export const shutterOpen = signal(true);
export const pointsLanded = signal(true);

function still(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function centreOf(selector: string): string {
  const box = document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  return `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

function fly(points: number | undefined, team: string, source: string): void {
  if (!points) return;
  const badge = document.body.appendChild(document.createElement("div"));
  badge.className = `flying ${team}`;
  badge.textContent = `+${points}`;
  badge.setAttribute("aria-hidden", "true");
  const from = centreOf(source);
  const flight = badge.animate(
    [
      { translate: from, scale: 0 },
      { translate: from, scale: 1.3, offset: 0.25 },
      { translate: from, scale: 1.1, offset: 0.45, easing: "ease-in" },
      { translate: centreOf(`[data-score=${team}] b`), scale: 0.6 },
    ],
    FLIGHT_MS,
  );
  flight.onfinish = () => badge.remove();
}

export function cueFor({ bullseye, points }: Pick<DialRound, "bullseye" | "points">): Cue {
  if (bullseye) return "bullseye";
  return points ? "score" : "miss";
}

/** Stages a reveal that happens while the page looks on. One that it arrives at is simply shown. */
export function useReveal(round: DialRound, revealed: boolean): void {
  const wasRevealed = useRef(revealed);
  const begins = revealed && !wasRevealed.current;
  wasRevealed.current = revealed;

  useLayoutEffect(() => {
    if (!begins) return;
    if (still() || document.hidden) return play(cueFor(round));
    shutterOpen.value = pointsLanded.value = false;
    play("sweep");
    const timers = [
      setTimeout(() => {
        shutterOpen.value = true;
        play(cueFor(round));
        fly(round.points, round.team, ".needle.shared circle");
        fly(
          round.betPoint,
          otherTeam(round.team),
          `.dial .spectrum > :${round.bet === "left" ? "first" : "last"}-child`,
        );
      }, SWEEP_MS),
      setTimeout(() => {
        pointsLanded.value = true;
        if (round.then === "catchUp" || round.then === "suddenDeath") play(round.then);
      }, SWEEP_MS + FLIGHT_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      shutterOpen.value = pointsLanded.value = true;
    };
  }, [revealed]);
}
