import { expect, test } from "vitest";
import { toCsv } from "./csv";

test("a file has a BOM, a header and CRLF line ends", () => {
  expect(
    toCsv(
      ["clue", "points"],
      [
        ["Sauna", 4],
        ["", -1],
      ],
    ),
  ).toBe('\ufeffclue,points\r\n"Sauna",4\r\n"",-1\r\n');
});

test.each([
  ['Says "hi", twice', '"Says ""hi"", twice"'],
  ["=1+1", `"'=1+1"`],
  ["+44", `"'+44"`],
  ["-5 °C", `"'-5 °C"`],
  ["@home", `"'@home"`],
  ["'=quoted", `"''=quoted"`],
  ["'Tis", `"'Tis"`],
  ["a=b", '"a=b"'],
])("the cell %s is written as %s", (cell, written) => {
  expect(toCsv(["a"], [[cell]])).toBe(`\ufeffa\r\n${written}\r\n`);
});
