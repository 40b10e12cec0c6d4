import type { VNode } from "preact";
import { FACE_INK, FACE_LINE, FACE_SIZE, faceLayers } from "./faces";

interface AvatarProps {
  face?: number;
  /** Only for a face inside another SVG, which CSS cannot size in every browser. */
  box?: { x: number; y: number; width: number; height: number };
}

/** A player's face, 1em square unless CSS gives `.avatar` a size. Screen readers get the name beside it instead. */
export function Avatar({ face = 0, box }: AvatarProps): VNode {
  return (
    <svg
      class={box ? undefined : "avatar"}
      viewBox={`0 0 ${FACE_SIZE} ${FACE_SIZE}`}
      stroke={FACE_INK}
      stroke-width={FACE_LINE}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
      {...box}
    >
      {faceLayers(face).map((layer) => (
        <path key={layer.d} {...layer} />
      ))}
    </svg>
  );
}
