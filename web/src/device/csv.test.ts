import { expect, test } from "vitest";
import { toCsv } from "./csv";

function written(...table: Parameters<typeof toCsv>): string {
  return Buffer.from(toCsv(...table)).toString("utf16le");
}

test("a file is UTF-16 with a BOM, tabs, a header and CRLF line ends", () => {
  expect(
    written(
      ["clue", "points"],
      [
        ["Café 🎯", 4],
        ["", -1],
      ],
    ),
  ).toBe('\ufeffclue\tpoints\r\n"Café 🎯"\t4\r\n""\t-1\r\n');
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
])("the cell %s is written as %s", (cell, quoted) => {
  expect(written(["a"], [[cell]])).toBe(`\ufeffa\r\n${quoted}\r\n`);
});
