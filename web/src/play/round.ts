import { t } from "../i18n/i18n";

/** A clue that was given: its text, or that it was said aloud. */
export function clueOf({ clue }: { clue?: string }): string {
  return clue ?? t("saidAloud");
}

export function averageLine(score: number, rounds: number): string {
  return t("average", { average: rounds ? Math.round((score / rounds) * 10) / 10 : 0 });
}
