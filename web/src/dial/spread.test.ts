import { expect, test } from "vitest";
import { spread } from "./spread";

test.each([
  ["far apart stay where they are", [100, 500, 900], [100, 500, 900]],
  ["on one spot move apart evenly", [500, 500, 500], [450, 500, 550]],
  ["that are pushed push their neighbours", [440, 500, 500], [430, 480, 530]],
  ["at the ends stay on the dial", [0, 0, 1000, 1000], [0, 50, 950, 1000]],
])("faces %s", (_, positions, wanted) => {
  expect(spread(positions, 50)).toEqual(wanted);
});
