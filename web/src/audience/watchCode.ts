import { CODE_ALPHABET, WATCH_CODE_LENGTH } from "../net/wire";

const AT_THE_END = RegExp(`(?:^|[^A-Z])([${CODE_ALPHABET}]{${WATCH_CODE_LENGTH}})[^A-Z]*$`);

/** Reads a watch code as it was typed, or from its link. */
export function parseWatchCode(typed: string): string | undefined {
  return AT_THE_END.exec(typed.replace(/\?.*/, "").toUpperCase())?.[1];
}
