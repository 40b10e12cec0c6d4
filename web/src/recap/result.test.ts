import { beforeAll, expect, test, vi } from "vitest";
import { loadMessages } from "../i18n/i18n";
import type { PastRound, State } from "../net/wire";
import { awardDetail, resultOf, scoreLines } from "./result";

beforeAll(() => {
  vi.stubGlobal("document", { documentElement: {} });
  return loadMessages(["results", "numbers"]);
});

function ranked(...ranks: [name: string, place: number, found: boolean][]) {
  return { round: { guesser: "p1", ranking: ranks.map(([name, place, found]) => ({ name, place, found, clues: 2 })) } };
}

test.each([
  ["teams", { winner: "teal", scores: { coral: 7, teal: 11 } }, ["Teal wins!", "Coral 7 – 11 Teal"]],
  ["teams", { scores: { coral: 3, teal: 3 } }, ["It’s a draw", "Coral 3 – 3 Teal"]],
  ["coop", { winner: "group", scores: { group: 16 }, rating: 5 }, ["16 points: you win!", "Loud and clear!"]],
  ["coop", { scores: { group: 2 } }, ["2 of 16 points", expect.stringContaining("Pure static")]],
  ["party", { scores: { group: 7 }, played: 3 }, ["7 points together!", "3 rounds · 2.3 a round"]],
  ["party", { scores: { group: 0 } }, ["0 points together!", "0 rounds · 0 a round"]],
  ["numbers", ranked(["Ana", 1, true], ["Bo", 2, true]), ["Ana wins!", "It took 2 clues."]],
  ["numbers", ranked(["Ana", 1, true], ["Bo", 1, true]), ["Ana and Bo win!", "It took 2 clues."]],
  ["numbers", ranked(["Ana", 1, false]), ["The numbers kept their secret"]],
])("%s ending in %j is put into words", (mode, end, words) => {
  expect(resultOf({ settings: { mode }, ...end } as State)).toEqual(words);
});

const ROUNDS = [
  { turn: 1, team: "coral", clue: "Sauna", points: 3, betPoint: 1, scores: { coral: 3, teal: 2 } },
  { turn: 2, team: "teal", points: 2, scores: { coral: 3, teal: 4 } },
] as PastRound[];

test("an award quotes its round's clue, or gives an average", () => {
  const details = [1, 2, undefined].map((turn) =>
    awardDetail({ kind: "bestClue", psychic: "Ana", turn, off: 26 }, ROUNDS),
  );
  expect(details).toEqual(["“Sauna”, 3% off", "“Said aloud”, 3% off", "3% off on average"]);
});

test("score lines begin at the scores before the first round, and fill the box", () => {
  expect(scoreLines(ROUNDS, 100, 40)).toEqual([
    [
      "coral",
      [
        [0, 40],
        [50, 10],
        [100, 10],
      ],
    ],
    [
      "teal",
      [
        [0, 30],
        [50, 20],
        [100, 0],
      ],
    ],
  ]);
});

test("a game without points has a flat line, and one without rounds has none", () => {
  const miss = { team: "group", points: 0, scores: { group: 0 } } as PastRound;
  expect(scoreLines([miss], 100, 40)).toEqual([
    [
      "group",
      [
        [0, 40],
        [100, 40],
      ],
    ],
  ]);
  expect(scoreLines([], 100, 40)).toEqual([]);
});
