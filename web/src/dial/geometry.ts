import { MAX_POSITION, WEDGE_WIDTH } from "../net/wire";

// The drawing's units. The needle turns about (0, 0), and up is negative.
export const RIM = 198;
export const FACE = 176;
const BASE = 26;
export const BASE_PATH = `M${-RIM} -1H${RIM}v${BASE - 11}q0 12-12 12H${12 - RIM}q-12 0-12-12Z`;
export const VIEW_BOX = `-200 -200 400 ${200 + BASE + 4}`;

export function clamp(pos: number): number {
  return Math.max(0, Math.min(MAX_POSITION, Math.round(pos)));
}

/** The needle's turn from straight up. */
export function degrees(pos: number): number {
  return (pos / MAX_POSITION - 0.5) * 180;
}

export function percent(pos: number): number {
  return Math.round((pos / MAX_POSITION) * 100);
}

export function point(pos: number, radius: number): [number, number] {
  const angle = (pos / MAX_POSITION) * Math.PI;
  return [+(-Math.cos(angle) * radius).toFixed(2), +(-Math.sin(angle) * radius).toFixed(2)];
}

/** The position that a finger points at. Below the axle it is the nearer end. */
export function positionAt(x: number, y: number): number {
  return clamp((Math.atan2(Math.max(-y, 0), -x) / Math.PI) * MAX_POSITION);
}

export function arc(from: number, to: number, radius: number): string {
  return `M${point(from, radius)}A${radius} ${radius} 0 0 ${Number(to > from)} ${point(to, radius)}`;
}

export function sector(from: number, to: number, radius: number): string {
  return `${arc(from, to, radius)}L0 0Z`;
}

export interface Wedge {
  from: number;
  to: number;
  /** 0 for the centre, then 1 and 2 outwards. */
  ring: number;
  value: number;
}

/** The wedges round a target, cut off at the dial's ends. */
export function wedges(target: number, centre: number): Wedge[] {
  return [-2, -1, 0, 1, 2]
    .map((step) => ({
      from: clamp(target + (step - 0.5) * WEDGE_WIDTH),
      to: clamp(target + (step + 0.5) * WEDGE_WIDTH),
      ring: Math.abs(step),
      value: step === 0 ? centre : 4 - Math.abs(step),
    }))
    .filter((wedge) => wedge.to > wedge.from);
}

/** The wedge to light for a needle. On a line it is the inner one. */
export function wedgeUnder(all: Wedge[], pos: number): Wedge | undefined {
  return all.filter((wedge) => wedge.from <= pos && pos <= wedge.to).sort((a, b) => a.ring - b.ring)[0];
}
