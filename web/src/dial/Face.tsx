import type { VNode } from "preact";
import { MAX_POSITION, MIDDLE, WEDGE_WIDTH } from "../net/wire";
import { arc, BASE_PATH, degrees, FACE, point, RIM, sector, VIEW_BOX, wedges, wedgeUnder } from "./geometry";

export interface FaceProps {
  /** The shutter is open whenever there is a target to show. */
  target?: number;
  centre: number;
  /** Where the needle stood at the reveal; lights its wedge. */
  hit?: number;
}

const steps = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
const half = (radius: number): string => sector(0, MAX_POSITION, radius);

const TICKS = steps(39)
  .map((i) => `M${point((i + 1) * 25, FACE + (i % 5 === 4 ? 4 : 7))}L${point((i + 1) * 25, RIM - 11)}`)
  .join("");

// The shutter's pattern: rings of radio waves, shorter towards the rim.
const RIPPLES = [52, 78, 104, 130, 156]
  .map((radius, ring) => {
    const crests = 10 + ring * 7;
    return `M${steps(201).map((i) => point(i * 5, radius + 3.2 * Math.cos((i / 200) * crests * 2 * Math.PI)).join(" "))}`;
  })
  .join("");

export function WedgeNumbers({ target, centre }: { target: number; centre: number }): VNode {
  return (
    <g class="wedge-numbers">
      {wedges(target, centre).map(
        ({ from, to, ring, value }) =>
          to - from >= WEDGE_WIDTH / 2 && (
            <text key={from} class={`on${ring}`} y={-FACE + 31} transform={`rotate(${degrees((from + to) / 2)})`}>
              {value}
            </text>
          ),
      )}
    </g>
  );
}

export function Wedges({ target, centre, hit }: FaceProps & { target: number }): VNode {
  const all = wedges(target, centre);
  const lit = hit === undefined ? undefined : wedgeUnder(all, hit);
  return (
    <g class="wedges">
      {all.map(({ from, to, ring }) => (
        <path key={from} class={`wedge ring${ring}`} d={sector(from, to, FACE)} />
      ))}
      {lit && <path class="wedge-lit" d={sector(lit.from, lit.to, FACE - 2)} />}
      <WedgeNumbers target={target} centre={centre} />
    </g>
  );
}

/** All of the dial that stands still during a drag. The shutter is a layer of its own, so its sweep repaints nothing. */
export function Face({ target, centre, hit }: FaceProps): VNode {
  return (
    <>
      <svg class="layer" viewBox={VIEW_BOX} aria-hidden="true">
        <path class="bezel" d={half(RIM)} />
        <path class="paper" d={half(FACE)} />
        {target !== undefined && <Wedges target={target} centre={centre} hit={hit} />}
        <path class="bezel" d={BASE_PATH} />
        <path class="ticks" d={TICKS} />
        <path class="end left" d={`M-40 13H-182q-11 0-11-13${arc(0, MIDDLE - 8, RIM - 5).replace("M", "L")}`} />
        <path class="end right" d={`${arc(MIDDLE + 8, MAX_POSITION, RIM - 5)}q0 13-11 13H40`} />
      </svg>
      <div class="window">
        <div class={target === undefined ? "shutter" : "shutter open"}>
          <svg class="layer" viewBox="-200 -200 400 200" aria-hidden="true">
            <path class="shutter-plate" d={half(FACE + 1)} />
            <path class="ripples" d={RIPPLES} />
          </svg>
        </div>
      </div>
    </>
  );
}
