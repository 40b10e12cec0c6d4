import { recall, remember } from "../device/storage";
import type { Answer, Question } from "../net/wire";

export interface PracticeGame {
  questions: Question[];
  /** The guesses so far, each with its answer. */
  guesses: (Answer & { pos: number })[];
  /** The question on the screen. After the last one comes the result. */
  index: number;
}

// Each language has its own clues, so it has its own game and its own list of the clues that were dealt.
export function savedGame(language: string): PracticeGame | undefined {
  return recall(`practice.${language}`);
}

export function saveGame(language: string, game: PracticeGame | undefined): void {
  remember(`practice.${language}`, game);
}

export function dealtBefore(language: string): number[] {
  return recall(`practice.dealt.${language}`) ?? [];
}

/** Starts a game. The server repeats a clue only when it has no others, and then the list starts again. */
export function newGame(language: string, questions: Question[]): PracticeGame {
  const ids = questions.map((question) => question.id);
  const before = dealtBefore(language);
  remember(`practice.dealt.${language}`, ids.some((id) => before.includes(id)) ? ids : [...before, ...ids]);
  return { questions, guesses: [], index: 0 };
}

export function totalOf({ guesses }: PracticeGame): number {
  return guesses.reduce((sum, { points }) => sum + points, 0);
}
