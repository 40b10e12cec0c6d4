import { signal } from "@preact/signals";
import { recall, remember } from "../device/storage";
import { tryFetch } from "../net/http";
import { keepTrying } from "../net/retry";
import { LANGUAGES, type Refusal } from "../net/wire";
import type asides from "./en/asides.json";
import type cards from "./en/cards.json";
import type chat from "./en/chat.json";
import type columns from "./en/columns.json";
import type common from "./en/common.json";
import type control from "./en/control.json";
import type crowd from "./en/crowd.json";
import type fouls from "./en/fouls.json";
import type group from "./en/group.json";
import type help from "./en/help.json";
import type home from "./en/home.json";
import type hosting from "./en/hosting.json";
import type lobby from "./en/lobby.json";
import type menus from "./en/menus.json";
import type numbers from "./en/numbers.json";
import type overview from "./en/overview.json";
import type ownPace from "./en/ownPace.json";
import type practice from "./en/practice.json";
import type reach from "./en/reach.json";
import type refusals from "./en/refusals.json";
import type results from "./en/results.json";
import type rivals from "./en/rivals.json";
import type round from "./en/round.json";
import type safe from "./en/safe.json";
import type screen from "./en/screen.json";
import type seats from "./en/seats.json";
import type standings from "./en/standings.json";
import type teams from "./en/teams.json";
import type turn from "./en/turn.json";
import type unblock from "./en/unblock.json";
import { FIRST_PARTS } from "./firstParts";

export type Language = (typeof LANGUAGES)[number];
interface Files {
  cards: typeof cards;
  chat: typeof chat;
  common: typeof common;
  help: typeof help;
  home: typeof home;
  hosting: typeof hosting;
  lobby: typeof lobby;
  menus: typeof menus;
  numbers: typeof numbers;
  overview: typeof overview;
  ownPace: typeof ownPace;
  practice: typeof practice;
  refusals: typeof refusals;
  results: typeof results;
  round: typeof round;
  screen: typeof screen;
  group: typeof group;
  asides: typeof asides;
  rivals: typeof rivals;
  teams: typeof teams;
  fouls: typeof fouls;
  unblock: typeof unblock;
  standings: typeof standings;
  turn: typeof turn;
  seats: typeof seats;
  columns: typeof columns;
  control: typeof control;
  crowd: typeof crowd;
  reach: typeof reach;
  safe: typeof safe;
}
/** A file of messages. Each screen loads the ones that it needs. */
export type Part = keyof Files;
export type MessageKey = { [P in Part]: keyof Files[P] }[Part];
type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
type Messages = Record<string, Message | undefined>;
type Values = Record<string, string | number>;

const messages = signal<Messages>({});
/** The files that the screens so far have needed. */
const needed = new Set(["first"]);
const fetched = new Map<string, Promise<Messages>>();
/** The language last asked for. It becomes the page's language once its files have arrived. */
let wanted: Language = "en";

export const language = signal<Language>("en");

export function preferredLanguage(): Language {
  const tags = [recall<string>("language"), ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  return (tags.find((tag) => LANGUAGES.includes(tag as Language)) as Language | undefined) ?? "en";
}

function fetchMessages(url: string): Promise<Messages> {
  const read = async (response: Response): Promise<Messages | undefined> => (response.ok ? response.json() : undefined);
  const file = fetched.get(url) ?? keepTrying(() => tryFetch(url, read));
  fetched.set(url, file);
  return file;
}

export async function loadLanguage(tag: Language): Promise<void> {
  wanted = tag;
  const loaded = await Promise.all([...needed].map((name) => fetchMessages(`assets/${name}-${tag}.json`)));
  if (tag !== wanted) return loadLanguage(wanted);
  messages.value = Object.assign({}, language.peek() === tag && messages.peek(), ...loaded);
  language.value = document.documentElement.lang = tag;
}

export function chooseLanguage(tag: Language): Promise<void> {
  remember("language", tag);
  return loadLanguage(tag);
}

export async function loadMessages(parts: Part[]): Promise<void> {
  const later = parts.filter((part) => !FIRST_PARTS.includes(part));
  for (const part of later) needed.add(part);
  if (later.length) await loadLanguage(wanted);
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

/** Fetches the translations of refusals, which many games never need. English has none. */
export async function loadRefusals(): Promise<void> {
  if (wanted !== "en") await loadMessages(["refusals"]);
}

export function explain(refusal: Refusal): string {
  // An answer waits for them in net/. A refusal inside a state does not, and is drawn again when they arrive.
  if (!needed.has("refusals")) void loadRefusals();
  return fromServer(`refusal.${refusal.reason}`, refusal.message, { limit: refusal.limit ?? 0 });
}

/** "Ana, Bo and 3 others". */
export function listOf(names: string[]): string {
  const shown = names.length > 3 ? [...names.slice(0, 2), t("list.others", { count: names.length - 2 })] : names;
  return new Intl.ListFormat(language.value).format(shown.map(isolate));
}
