import { expect, test } from "vitest";
import { clamp, degrees, FACE, point, positionAt, wedges, wedgeUnder } from "./geometry";

const POSITIONS = Array.from({ length: 1001 }, (_, pos) => pos);

test("a finger on the needle's tip points at the needle's position", () => {
  expect(POSITIONS.map((pos) => positionAt(...point(pos, FACE)))).toEqual(POSITIONS);
});

test("a finger below the axle holds the nearer end", () => {
  expect([positionAt(-5, 80), positionAt(5, 80)]).toEqual([0, 1000]);
});

test("the needle turns half a circle and no further", () => {
  expect([-40, 0, 499.6, 1000, 1040].map((pos) => degrees(clamp(pos)))).toEqual([-90, -90, 0, 90, 90]);
});

test.each([0, 1, 21, 23, 67, 500, 933, 977, 1000])("the wedges round %d show what the rules score", (target) => {
  const scored = (pos: number) => [4, 3, 2][[22, 66, 110].findIndex((most) => Math.abs(pos - target) <= most)];
  expect(POSITIONS.map((pos) => wedgeUnder(wedges(target, 4), pos)?.value)).toEqual(POSITIONS.map(scored));
});

test("wedges are cut off at the ends, and the centre takes the mode's value", () => {
  expect(wedges(0, 3).map(({ from, to, value }) => [from, to, value])).toEqual([
    [0, 22, 3],
    [22, 66, 3],
    [66, 110, 2],
  ]);
});

test.each([
  [22, 0],
  [66, 0],
  [110, 0],
  [978, 1000],
  [934, 1000],
  [890, 1000],
])("a line of target %d that lies on the end at %d still scores high", (target, end) => {
  expect(wedgeUnder(wedges(target, 4), end)?.value).toBe({ 22: 4, 66: 3, 110: 2 }[Math.abs(target - end)]);
});
