import { beforeAll, expect, test, vi } from "vitest";
import { loadMessages } from "../i18n/i18n";
import { podiumOf, type Report } from "../recap/report";
import { reportOf as numbers } from "./numbers/report";
import { reportOf as rivals } from "./rivals/report";
import { reportOf as sharedDial } from "./shared-dial/report";

beforeAll(() => {
  vi.stubGlobal("document", { documentElement: {} });
  return loadMessages(["results", "numbers"]);
});

const RECAP = { people: [] };
const NAMES = ["Ana", "Bo", "Cy"];

/** The verdict in one line. A star marks a celebration, and the podium's places follow it. */
function told(report: Report): string {
  const { headline, detail, won } = report.verdict;
  const places = podiumOf(report).map((step) => step.map((row) => row.place).join(""));
  return [headline, detail, won && "★", ...places].filter(Boolean).join(" | ");
}

test.each([
  [{ mode: "teams", winner: "teal", scores: { coral: 7, teal: 11 } }, "Teal wins! | Coral 7 – 11 Teal | ★"],
  [{ mode: "teams", early: true, scores: { coral: 0, teal: 1 } }, "Ended early | Coral 0 – 1 Teal · 3 rounds"],
  [{ mode: "coop", winner: "group", scores: { group: 16 }, rating: 5 }, "16 points: you win! | Loud and clear! | ★"],
  [{ mode: "coop", scores: { group: 2 } }, "2 of 16 points | Pure static. Have you lot met before?"],
  [{ mode: "party", scores: { group: 7 } }, "7 points together! | 3 rounds · 2.3 a round | ★"],
  [{ mode: "party", scores: { group: 0 } }, "No points this time | 3 rounds"],
] as const)("a shared dial that ends in %j is put into words", (summary, words) => {
  expect(told(sharedDial({ played: 3, ...summary }, RECAP))).toBe(words);
});

test.each([
  [[1, 1, 3], "Ana and Bo win! | It took 2 clues. | ★ | 11 | 3"],
  [[1, 2, 0], "Ana wins! | It took 2 clues. | ★ | 2 | 1"],
  [[0, 0, 0], "The numbers kept their secret"],
])("Numbers with the places %j is put into words", (places, words) => {
  const ranking = places.map((place, i) => ({ player: `p${i}`, name: `${NAMES[i]}`, place, found: !!place, clues: 2 }));
  expect(told(numbers({ ranking }, RECAP))).toBe(words);
});

test.each([
  [[9, 7, 2], false, "Ana wins! | 3 rounds | ★ | 2 | 1 | 3"],
  [[9, 9, 2], false, "Ana wins! | Level on points, but closer to the targets. | ★ | 2 | 1 | 3"],
  [[0, 0, 0], false, "No points this time | 3 rounds"],
  [[9, 7, 2], true, "Ended early | 3 rounds"],
])("Rivals with the scores %j, ended early: %s, is put into words", (scores, early, words) => {
  const ranking = scores.map((points, i) => ({
    player: `p${i}`,
    name: `${NAMES[i]}`,
    place: i + 1,
    before: 1,
    points,
  }));
  expect(told(rivals({ played: 3, early, ranking }, RECAP))).toBe(words);
});
