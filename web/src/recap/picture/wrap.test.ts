import { expect, test } from "vitest";
import { scaleFor } from "./painter";
import { wrap } from "./wrap";

test.each([
  ["A cat that wants breakfast", ["A cat that", "wants", "breakfast"]],
  ["Wolfeschlegelsteinha", ["Wolfeschle", "gelsteinha"]],
  ["まだ誰も起きていない。台所", ["まだ誰も起きていな", "い。台所"]],
  ["👩‍👩‍👧👩‍👩‍👧🇧🇷🇧🇷", ["👩‍👩‍👧", "👩‍👩‍👧", "🇧🇷🇧🇷"]],
])("%s is wrapped whole", (text, lines) => {
  expect(wrap(text, (line) => line.length <= 10)).toEqual(lines);
});

test("an image shrinks only when iOS could not draw it", () => {
  expect([scaleFor(1200, 3000), scaleFor(8192, 8192), scaleFor(1200, 16384)]).toEqual([1, 0.5, 0.5]);
});
