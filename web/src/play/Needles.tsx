import type { VNode } from "preact";
import { CrowdNeedle } from "../audience/parts";
import { FACE, point, RIM, VIEW_BOX } from "../dial/geometry";
import { spread } from "../dial/spread";
import { t } from "../i18n/i18n";
import { CROWD_BINS, MAX_POSITION, type Needle } from "../net/wire";
import { nameOf, type ViewProps } from "../people/people";
import { DROP_MS } from "./useReveal";
import { Who } from "./Who";

type Placed = Partial<Record<string, Needle>>;

/** With more needles than this, they are drawn as a shape, and only the best keep their faces. */
const MOST_FACES = 16;
const BEST_SHOWN = 3;
/** With more faces than this, they stand in two rows. */
const ONE_ROW = 5;

/** The needles by distance from the target, the closest first. */
export function byDistance(needles: Placed, target: number): (Needle & { id: string })[] {
  return Object.entries(needles)
    .flatMap(([id, needle]) => (needle ? { id, ...needle } : []))
    .sort((a, b) => Math.abs(a.pos - target) - Math.abs(b.pos - target));
}

/** Bars round the rim, longest where most people guessed. */
function Shape({ bins, look }: { bins: number[]; look: string }): VNode {
  const most = Math.max(...bins, 3);
  const bars = bins.map((count, bin) => {
    const pos = ((bin + 0.5) / CROWD_BINS) * MAX_POSITION;
    return count ? `M${point(pos, RIM + 9)}L${point(pos, RIM + 9 + (42 * count) / most)}` : "";
  });
  return <path class={`shape ${look}`} d={bars.join("")} />;
}

interface NeedlesProps extends ViewProps {
  needles?: Placed;
  target: number;
  /** Shows each needle's points on its face. */
  scored?: boolean;
}

/** Everyone's own needle at the reveal. They drop in one by one, the farthest first. */
export function Needles({ view, needles = {}, target, scored }: NeedlesProps): VNode {
  const all = byDistance(needles, target);
  const many = all.length > MOST_FACES;
  const bins = Array<number>(CROWD_BINS).fill(0);
  for (const { pos } of all) {
    const bin = Math.floor((pos / (MAX_POSITION + 1)) * CROWD_BINS);
    bins[bin] = (bins[bin] ?? 0) + 1;
  }

  const shown = all
    .filter(({ id }, place) => !many || place < BEST_SHOWN || id === view.you)
    .map((needle, place, { length }) => ({ ...needle, wait: `--wait:${(1 - (place + 1) / length) * DROP_MS}ms` }))
    .sort((a, b) => a.pos - b.pos);
  const twoRows = shown.length > ONE_ROW;
  const spots = spread(
    shown.map(({ pos }) => pos),
    twoRows ? 32 : 88,
  ).map((pos, i) => point(pos, many ? 262 : twoRows ? 218 + (i % 2) * 36 : 230));

  return (
    <div class={`needles ${twoRows || many ? "tight" : ""}`}>
      <svg class="layer" viewBox={VIEW_BOX} aria-hidden="true">
        {view.crowd && <Shape bins={view.crowd.bins} look="crowd" />}
        {many && <Shape bins={bins} look="players" />}
        {shown.map(({ id, pos, wait }, i) => (
          <g key={id} class={id === view.you && !view.oneDevice ? "pin own" : "pin"} style={wait}>
            <path d={`M${point(pos, FACE + 11)}L${spots[i]}`} />
            <path d={`M0 0L${point(pos, FACE + 11)}`} />
            <path d={`M${point(pos, FACE + 11)}h.01`} />
          </g>
        ))}
      </svg>
      {view.crowd && <CrowdNeedle view={view} />}
      {shown.map(({ id, points, wait }, i) => (
        <div
          key={id}
          class="pin-face"
          style={`left:${50 + (spots[i]?.[0] ?? 0) / 4}%;top:${(200 + (spots[i]?.[1] ?? 0)) / 2.3}%;${wait}`}
          role="img"
          aria-label={t("needle.of", { name: nameOf(view, id), count: points })}
          data-needle={id}
        >
          <svg viewBox="0 0 40 40" aria-hidden="true">
            <Who view={view} id={id} box={{ x: 0, y: 0, width: 40, height: 40 }} />
            {scored && points > 0 && (
              <g class="pin-points">
                <circle cx="34" cy="34" r="10" />
                <text x="34" y="40">
                  {points}
                </text>
              </g>
            )}
          </svg>
        </div>
      ))}
    </div>
  );
}
