import type { VNode } from "preact";
import { CROWD_BINS, type Crowd, MAX_POSITION, WEDGE_WIDTH } from "../net/wire";
import { BASE_PATH, degrees, FACE, point, RIM, sector, VIEW_BOX, wedges, wedgeUnder } from "./geometry";

export interface FaceProps {
  /** The shutter is open whenever there is a target to show. */
  target?: number;
  centre: number;
  /** Where the needle stood at the reveal; lights its wedge. */
  hit?: number;
  crowd?: Crowd;
}

const steps = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
const half = (radius: number): string => sector(0, MAX_POSITION, radius);

const TICKS = steps(39)
  .map((i) => `M${point((i + 1) * 25, FACE + (i % 5 === 4 ? 6 : 10))}L${point((i + 1) * 25, RIM - 7)}`)
  .join("");

// The shutter's pattern: rings of radio waves, shorter towards the rim.
const RIPPLES = [52, 78, 104, 130, 156]
  .map((radius, ring) => {
    const crests = 10 + ring * 7;
    return `M${steps(201).map((i) => point(i * 5, radius + 3.2 * Math.cos((i / 200) * crests * 2 * Math.PI)).join(" "))}`;
  })
  .join("");

export function Wedges({ target, centre, hit }: FaceProps & { target: number }): VNode {
  const all = wedges(target, centre);
  const lit = hit === undefined ? undefined : wedgeUnder(all, hit);
  return (
    <g class="wedges">
      {all.map(({ from, to, ring }) => (
        <path
          key={from}
          class={`wedge ring${ring} ${lit && lit.from !== from ? "unlit" : ""}`}
          d={sector(from, to, FACE)}
        />
      ))}
      {lit && <path class="wedge-lit" d={sector(lit.from, lit.to, FACE - 2)} />}
      {all.map(
        ({ from, to, value }) =>
          to - from >= WEDGE_WIDTH / 2 && (
            <text key={`n${from}`} y={-FACE + 27} transform={`rotate(${degrees((from + to) / 2)})`}>
              {value}
            </text>
          ),
      )}
    </g>
  );
}

function CrowdDots({ bins }: Crowd): VNode {
  const most = Math.max(...bins);
  return (
    <g class="crowd">
      {bins.map((count, bin) => {
        const [x, y] = point(((bin + 0.5) / CROWD_BINS) * MAX_POSITION, (FACE + RIM) / 2);
        return count > 0 && <circle key={x} cx={x} cy={y} r={3.5 + 4.5 * Math.sqrt(count / most)} />;
      })}
    </g>
  );
}

/** All of the dial that stands still during a drag. */
export function Face({ target, centre, hit, crowd }: FaceProps): VNode {
  return (
    <svg class="face" viewBox={VIEW_BOX} aria-hidden="true">
      <clipPath id="window">
        <path d={half(FACE)} />
      </clipPath>
      <radialGradient id="recess" gradientUnits="userSpaceOnUse" cx="0" cy="5" r={FACE + 3}>
        <stop offset=".86" stop-opacity="0" />
        <stop offset="1" stop-opacity=".3" />
      </radialGradient>
      <path class="bezel" d={half(RIM)} />
      <path class="ticks" d={TICKS} />
      <g clip-path="url(#window)">
        <path class="paper" d={half(FACE)} />
        {target !== undefined && <Wedges target={target} centre={centre} hit={hit} />}
        <g class={target === undefined ? "shutter" : "shutter open"}>
          <path class="shutter-plate" d={half(FACE + 2)} />
          <path class="ripples" d={RIPPLES} />
        </g>
        <path fill="url(#recess)" d={half(FACE)} />
      </g>
      <path class="bezel" d={BASE_PATH} />
      <path class="grille" d="M-176 13h132M44 13h132" />
      {crowd && <CrowdDots {...crowd} />}
    </svg>
  );
}
