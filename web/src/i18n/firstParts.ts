/** The message files that every first game needs. The build joins them into one file for each language. */
export const FIRST_PARTS: readonly string[] = ["common", "lobby", "round"];
