// Generated from the Go types by `go generate ./...`. Do not edit.
export const MAX_POSITION = 1000 as const;
export const MIDDLE = 500 as const;
export const WEDGE_WIDTH = 44 as const;
export const BULLSEYE = 4 as const;
export const COOP_WIN = 16 as const;
export const TIMER_LENGTHS = [30,45,60] as const;
export const CROWD_BINS = 50 as const;
export const CODE_LENGTH = 4 as const;
export const MAX_NAME = 24 as const;
export const MAX_CLUE = 120 as const;
export const MAX_CATEGORY = 60 as const;
export const MAX_CHAT = 160 as const;
export const MAX_LABEL = 80 as const;
export const MAX_FILE_BYTES = 2097152 as const;
export const MODES = ["teams","coop","party","numbers"] as const;
export const GOALS = [5,10,15,20] as const;
export const SUDDEN_DEATHS = ["turnEach","firstLead"] as const;
export const LOCK_INS = ["all","most","any"] as const;
export const CLUE_RULES = ["warn","strict","off"] as const;
export const NUMBER_RANGES = [10,20] as const;
export const LANGUAGES = ["en","es","fr","de","pt","ja"] as const;
export const THEMES = ["everyday","food","pop","people","world","work","kids","tricky"] as const;
export const REACTIONS = ["😂","😮","🤔","👏","🔥","😬","❤️","🎯"] as const;
export const CLOSE_STOP = 4000 as const;
export const REASONS = ["malformed","empty_name","empty_text","too_long","too_many_cards","same_ends","unknown_player","too_large","unfair_clue","category_used","already_struck","cannot_ask_player","not_seated","not_host","not_your_turn","not_now","silent","chat_off","player_present","player_away","need_two_per_team","need_two_players","need_cards","too_late","dial_moved","proposal_changed","not_found","room_not_found","room_locked","room_full","audience_full","room_damaged","bad_token","too_many_tabs","foreign_origin","no_upgrade","too_fast","too_many_codes","server_full","not_saved","unavailable"] as const;
export const NOTE_KINDS = ["title","header","comment","repeat","one_end","too_long","extra_columns","ambiguous","encoding","more"] as const;
export const DECK_PROBLEMS = ["too_big","too_many_cards","too_deep","no_cards","unreadable"] as const;
export type Mode = "teams" | "coop" | "party" | "numbers";
export type SuddenDeath = "turnEach" | "firstLead";
export type LockIn = "all" | "most" | "any";
export type ClueRules = "warn" | "strict" | "off";
export type Move = "choose" | "clue" | "dial" | "confirm" | "bet" | "timer" | "void" | "propose" | "agree" | "ask" | "pick" | "giveUp" | "next" | "pass" | "end" | "settings" | "start" | "lobby" | "addCards" | "editCard" | "rename" | "leave" | "team" | "move" | "shuffle" | "remove" | "freeSeats" | "makeHost" | "addSeat" | "approve" | "deny" | "lock" | "allowChat" | "chat" | "react" | "hello" | "ping" | "guess";
export type Phase = "lobby" | "choose" | "clue" | "guess" | "bet" | "reveal" | "over" | "agree" | "ask" | "answer" | "pick";
export type Team = "coral" | "teal" | "group";
export type Side = "left" | "right";
export type Turn = "plain" | "catchUp" | "suddenDeath" | "over";
export type AwardKind = "bestClue" | "wildestMiss" | "mostInTune";
export type FindingKind = "card_word" | "synonym" | "number" | "joined" | "length";
export type NoteKind = "title" | "header" | "comment" | "repeat" | "one_end" | "too_long" | "extra_columns" | "ambiguous" | "encoding" | "more";
export type SettingsChange = Partial<Settings> & { cards?: Card[] };
export interface Refusal {
  code: string;
  reason: string;
  message: string;
  limit?: number;
}
export interface Card {
  left: string;
  right: string;
}
export interface PastRound {
  turn: number;
  team: Team;
  psychic: string;
  card: Card;
  clue?: string;
  dial: number;
  target: number;
  points: number;
  bet?: Side;
  betPoint?: number;
  scores: Partial<Record<Team, number>>;
}
export interface Step {
  player: string;
  name: string;
  category: string;
  clue?: string;
  answered?: boolean;
  pick?: number;
}
export interface PastTurn {
  player: string;
  name: string;
  secret?: number;
  found?: boolean;
  trail?: Step[];
}
export interface Note {
  line: number;
  kind: NoteKind;
  text: string;
  message: string;
}
export interface ImportResult {
  cards: Card[];
  notes: Note[];
}
export interface Incoming {
  type: Move;
  id?: string;
  round?: number;
  settings?: SettingsChange;
  option?: number;
  text?: string;
  anyway?: boolean;
  spoken?: boolean;
  pos?: number;
  side?: Side;
  seconds?: number;
  number?: number;
  roll?: boolean;
  category?: string;
  player?: string;
  name?: string;
  team?: Team;
  claim?: string;
  on?: boolean;
  cards?: Card[];
  card?: Card;
  to?: Card;
  token?: string;
  watcher?: string;
  emoji?: string;
}
export interface Settings {
  mode: Mode;
  goal: number;
  suddenDeath: SuddenDeath;
  lockIn: LockIn;
  clueRules: ClueRules;
  numberMax: number;
  language: string;
  decks: string[];
  guestCards: boolean;
}
export interface Seat {
  id: string;
  name: string;
  team: Team;
  present: boolean;
}
export interface Crowd {
  count: number;
  bins: number[];
}
export interface ChatLine {
  id: number;
  player: string;
  name: string;
  text: string;
}
export interface Claim {
  id: string;
  player: string;
}
export interface Guess {
  pos: number;
  points?: number;
}
export interface State {
  type: 'state';
  rev: number;
  code: string;
  you?: string;
  host?: string;
  phase: Phase;
  settings: Settings;
  players: Seat[];
  oneDevice?: boolean;
  locked?: boolean;
  chatOff?: boolean;
  ownCards?: number;
  cardsRev?: number;
  can: Move[];
  waiting: string[];
  blocked?: Refusal;
  suggested?: Mode;
  round?: DialRound | NumberRound;
  scores?: Partial<Record<Team, number>>;
  played?: number;
  cardsLeft?: number;
  winner?: Team;
  rating?: number;
  crowd?: Crowd;
  chat?: ChatLine[];
  claims?: Claim[];
  claiming?: string;
  watchers?: number;
  guess?: Guess;
}
export interface Ack {
  type: 'ack';
  id: string;
  rev: number;
}
export interface Finding {
  kind: FindingKind;
  start: number;
  end: number;
  word: string;
  firm: boolean;
}
export interface Foul {
  clue: string;
  findings: Finding[];
  final: boolean;
}
export interface Refused {
  type: 'error';
  id?: string;
  code: string;
  reason: string;
  message: string;
  limit?: number;
  foul?: Foul;
}
export interface Dial {
  type: 'dial';
  pos: number;
  by: string;
}
export interface Reaction {
  type: 'react';
  emoji: string;
  by: string;
}
export interface Pong {
  type: 'pong';
  build: string;
}
export interface Countdown {
  seconds: number;
  leftMs: number;
}
export interface DialRound {
  number: number;
  team: Team;
  psychic?: string;
  kind: Turn;
  options?: Card[];
  card?: Card;
  clue?: string;
  spoken?: boolean;
  dial: number;
  target?: number;
  centre: number;
  confirmed?: string[];
  needed?: number;
  votes?: Partial<Record<string, Side>>;
  timer?: Countdown;
  bet?: Side;
  points?: number;
  betPoint?: number;
  bullseye?: boolean;
  then?: Turn;
}
export interface Rank {
  place: number;
  player: string;
  name: string;
  clues: number;
  found: boolean;
}
export interface NumberRound {
  number: number;
  max: number;
  guesser: string;
  secret?: number;
  agreed?: string[];
  askable?: string[];
  suggestions?: string[];
  trail?: Step[];
  found?: boolean;
  last?: boolean;
  ranking?: Rank[];
}
export interface Ticket {
  code: string;
  playerId?: string;
  token?: string;
}
export interface Door {
  code: string;
  host?: string;
  players: Seat[];
  closed?: boolean;
}
export interface Award {
  kind: AwardKind;
  psychic: string;
  turn?: number;
  off: number;
}
export interface Recap {
  rounds?: PastRound[];
  awards?: Award[];
  turns?: PastTurn[];
}
export interface NewRoom {
  name?: string;
  key?: string;
  language?: string;
  friends?: string[];
  screen?: boolean;
}
export interface DeckInfo {
  id: string;
  cards: number;
  extra?: boolean;
}
export interface BadDeck {
  error: Refusal;
  notes?: Note[];
}
export interface Question {
  id: number;
  card: Card;
  clue: string;
}
export interface Answer {
  target: number;
  points: number;
}
