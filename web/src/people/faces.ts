/** Faces are drawn in a square of this size. */
export const FACE_SIZE = 32;
/** Every layer is outlined with this colour and width, with round ends and corners. */
export const FACE_INK = "#241b4d";
export const FACE_LINE = 1.6;

// The lengths of TOPS, BODIES and EYES share no factor, so 120 numbers give 120 different shapes.
const TOPS = [
  "M6 16 5 2l10 8h2l10-8-1 14z", // pointed ears
  "M3 9a5 5 0 1 1 0 .1M19 9a5 5 0 1 1 0 .1", // round ears
  "M16 11C8 11 6 6 7 2q8 0 9 7 1-7 9-7c1 4-1 9-9 9", // leaves
  "M9 18Q-1 13 2 3q3 7 11 7h6q8 0 11-7 3 10-7 15z", // horns
  "M14 11l1-5h2l1 5M12.5 4.5a3.5 3.5 0 1 1 0 .1", // aerial
  "M10 13C4-3 16-3 15 11h2C16-3 28-3 22 13z", // long ears
  "M9 12Q7 6 11 3l2 4q1-5 7-6l-1 5 6-2q0 5-2 8z", // tuft
  "M5 12V8h5L9 1.5h14L22 8h5v4z", // top hat
];
const BODIES = [
  "M4 20a12 11 0 1 1 0 .1z",
  "M9 9h14q4 0 4 4v14q0 4-4 4H9q-4 0-4-4V13q0-4 4-4",
  "M5 31V20a11 11 0 0 1 22 0v11l-4-2-3 2-4-2-4 2-3-2z",
  "M16 9c7 0 8 4 13 15q3 7-5 7H8q-8 0-5-7C8 13 9 9 16 9",
  "M10 9h12q9 1 7 9-3 10-13 13Q6 28 3 18q-2-8 7-9",
];
/** The white of the eyes, and what is drawn in ink. */
const EYES = [
  ["", "M11 17a1 1 0 0 1 2 0v2a1 1 0 0 1-2 0zm8 0a1 1 0 0 1 2 0v2a1 1 0 0 1-2 0z"],
  ["M11.5 17a4.5 4.5 0 1 1 0 .1z", "M15 17a1.2 1.2 0 1 1 0 .1"],
  ["M8 17.5a4 4 0 1 1 0 .1zm8 0a4 4 0 1 1 0 .1z", "M12 18a.7.7 0 1 1 0 .1m6.6 0a.7.7 0 1 1 0 .1"],
];
const MOUTHS = ["M13 24h6q-3 5-6 0", "M12.5 24q3.5 3 7 0-3.5 3-7 0", "M15 25a1 1 0 1 1 0 .1", "M13 25q4 1 6-1-2 2-6 1"];
const COLOURS = ["#ffcf33", "#ff8270", "#36d0c0", "#bcaaff", "#ffa3d1", "#8ccbff", "#b4e066"];

function pick<T>(list: T[], face: number): T {
  return list[face % list.length] as T;
}

export function faceColour(face: number): string {
  return pick(COLOURS, face);
}

/** The layers of a face from back to front. An SVG or a canvas (with Path2D) fills each, then outlines it. */
export function faceLayers(face: number): { d: string; fill: string }[] {
  const fill = faceColour(face);
  const [whites = "", pupils] = pick(EYES, face);
  return [
    { d: pick(TOPS, face), fill },
    { d: pick(BODIES, face), fill },
    { d: whites, fill: "#fff" },
    { d: pupils + pick(MOUTHS, face), fill: FACE_INK },
  ];
}
