import type { VNode } from "preact";
import { FACE_INK, FACE_LINE, FACE_SIZE, type faceLayers } from "../people/faces";

export type Layers = ReturnType<typeof faceLayers>;

function head(x: number, y: number, radius: number, fill: string): Layers {
  const gap = radius * 0.35;
  return [
    { d: `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .1z`, fill },
    {
      d: `M${x - gap} ${y - gap}v${gap}M${x + gap} ${y - gap}v${gap}M${x - gap} ${y + gap}q${gap} ${gap} ${2 * gap} 0`,
      fill: "none",
    },
  ];
}

/** Watchers have no faces of their own. These are drawn as faces are, on the page and in the image. */
export const WATCHER = head(16, 17, 11, "#fff");
export const CROWD = [...head(9, 11, 7.5, "#ffa3d1"), ...head(23, 11, 7.5, "#8ccbff"), ...head(16, 22, 9, "#ffcf33")];

export function Figure({ layers }: { layers: Layers }): VNode {
  return (
    <svg
      class="avatar"
      viewBox={`0 0 ${FACE_SIZE} ${FACE_SIZE}`}
      stroke={FACE_INK}
      stroke-width={FACE_LINE}
      stroke-linecap="round"
      aria-hidden="true"
    >
      {layers.map((layer) => (
        <path key={layer.d} {...layer} />
      ))}
    </svg>
  );
}
