import { expect, test } from "vitest";
import { parseWatchCode } from "./watchCode";

test.each([
  "BCDFGHJKMNPR",
  " bcdfghjkmnpr ",
  "https://example.com/play/BCDFGHJKMNPR",
  "(example.com/BCDFGHJKMNPR).",
  "example.com/BCDFGHJKMNPR?from=chat",
  "example.com/screen#BCDFGHJKMNPR",
])("%j holds a watch code", (typed) => expect(parseWatchCode(typed)).toBe("BCDFGHJKMNPR"));

test.each(["", "BCDF", "BCDFGHJKMNP", "BCDFGHJKMNPRS", "ABCDFGHJKMNP"])("%j holds none", (typed) =>
  expect(parseWatchCode(typed)).toBeUndefined(),
);
