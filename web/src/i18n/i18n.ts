import { signal } from "@preact/signals";
import { recall, remember } from "../device/storage";
import { LANGUAGES, type Refusal } from "../net/wire";
import type cards from "./en/cards.json";
import type chat from "./en/chat.json";
import type common from "./en/common.json";
import type help from "./en/help.json";
import type lobby from "./en/lobby.json";
import type menus from "./en/menus.json";
import type numbers from "./en/numbers.json";
import type practice from "./en/practice.json";
import type refusals from "./en/refusals.json";
import type results from "./en/results.json";
import type round from "./en/round.json";
import type screen from "./en/screen.json";

export type Language = (typeof LANGUAGES)[number];
interface Files {
  cards: typeof cards;
  chat: typeof chat;
  common: typeof common;
  help: typeof help;
  lobby: typeof lobby;
  menus: typeof menus;
  numbers: typeof numbers;
  practice: typeof practice;
  refusals: typeof refusals;
  results: typeof results;
  round: typeof round;
  screen: typeof screen;
}
/** A file of messages. Each screen loads the ones that it needs. */
export type Part = keyof Files;
export type MessageKey = { [P in Part]: keyof Files[P] }[Part];
type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
type Messages = Record<string, Message | undefined>;
type Values = Record<string, string | number>;

const files = import.meta.glob<Messages>("./*/*.json", { import: "default" });
const messages = signal<Messages>({});
const parts = new Set<Part>(["common", "refusals", "lobby", "round"]);

export const language = signal<Language>("en");

export function preferredLanguage(): Language {
  const wanted = [recall<string>("language"), ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  return (wanted.find((tag) => LANGUAGES.includes(tag as Language)) as Language | undefined) ?? "en";
}

export async function loadLanguage(wanted: Language): Promise<void> {
  const loaded = await Promise.all([...parts].map((part) => files[`./${wanted}/${part}.json`]?.()));
  messages.value = Object.assign({}, language.peek() === wanted && messages.peek(), ...loaded);
  language.value = document.documentElement.lang = wanted;
}

export function chooseLanguage(wanted: Language): Promise<void> {
  remember("language", wanted);
  return loadLanguage(wanted);
}

export function loadMessages(wanted: Part[]): Promise<void> {
  for (const part of wanted) parts.add(part);
  return loadLanguage(language.peek());
}

/** Keeps right-to-left text from reordering the sentence around it. */
function isolate(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

function fill(message: Message, values: Values): string {
  const form =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(language.value).select(Number(values.count))] ?? message.other ?? "");
  return form.replace(/\{(\w+)\}/g, (_, name: string) => isolate(values[name]?.toLocaleString(language.value) ?? ""));
}

export function t(key: MessageKey, values: Values = {}): string {
  return fill(messages.value[key] ?? key, values);
}

/** Translates something that the server words in English. English has no such keys. */
export function fromServer(key: string, english: string, values: Values = {}): string {
  const message = messages.value[key];
  return message ? fill(message, values) : english;
}

export function explain(refusal: Refusal): string {
  return fromServer(`refusal.${refusal.reason}`, refusal.message, { limit: refusal.limit ?? 0 });
}

/** "Ana, Bo and 3 others". */
export function listOf(names: string[]): string {
  const shown = names.length > 3 ? [...names.slice(0, 2), t("list.others", { count: names.length - 2 })] : names;
  return new Intl.ListFormat(language.value).format(shown.map(isolate));
}
