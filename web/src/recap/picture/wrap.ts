// A line may end after a space, or after a Chinese or Japanese character and any closing marks that follow it.
const WORDS = /[\u3000-\u9fff\uff00-\uffef][、。！？」』）ー]*\s*|[^\s\u3000-\u9fff\uff00-\uffef]+\s*|\s+/gu;
// A flag, or a character with its accents, skin tone and joined emoji.
const LETTERS = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

export function wordsOf(text: string): string[] {
  return text.match(WORDS) ?? [];
}

/** Breaks text into lines that fit, and drops none of it. Only a word that is wider than a line is split. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const pieces = wordsOf(text).flatMap((word) => (fits(word.trim()) ? word : (word.match(LETTERS) ?? [])));
  const lines = [""];
  for (const piece of pieces) {
    const last = lines.pop() ?? "";
    lines.push(...(!last || fits((last + piece).trim()) ? [last + piece] : [last, piece]));
  }
  return lines.map((line) => line.trim());
}
