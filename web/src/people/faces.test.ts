import { expect, test } from "vitest";
import { FACES } from "../net/wire";
import { faceLayers } from "./faces";

test("every face differs from the others without its colour or mouth", () => {
  const shapes = Array.from({ length: FACES }, (_, i) => faceLayers(i + 1).slice(0, 3));
  expect(new Set(shapes.map((layers) => layers.map(({ d }) => d).join())).size).toBe(FACES);
});
