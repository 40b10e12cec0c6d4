import type asides from "../i18n/en/asides.json";
import { loadMessages, t } from "../i18n/i18n";

let asked = false;

/** A message that most players never see. It is empty until its file has arrived. */
export function aside(key: keyof typeof asides, values?: Parameters<typeof t>[1]): string {
  if (!asked) void loadMessages(["asides"]);
  asked = true;
  const text = t(key, values);
  return text === key ? "" : text;
}
