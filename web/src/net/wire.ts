// Generated from the Go types by `go generate ./...`. Do not edit.
export const BULLSEYE = 4 as const;
export const CLOSE_STOP = 4000 as const;
export const CODE_ALPHABET = "BCDFGHJKMNPRSTWXZ" as const;
export const CODE_LENGTH = 4 as const;
export const CROWD_BINS = 50 as const;
export const DECKS = ["classic","everyday","food","pop","people","world","work","kids","tricky","close"] as const;
export const DECK_PROBLEMS = ["too_big","too_many_cards","too_deep","no_cards","unreadable","program","doubtful"] as const;
export const DEFAULT_DECKS = ["classic","everyday","food","pop","people","world","work","kids"] as const;
export const FACES = 120 as const;
export const HOLD_SECONDS = [0,5,10,20,30] as const;
export const LANGUAGES = ["en","de","es","fr","it","ja","ko","nl","pl","pt","ru","zh"] as const;
export const MAX_CHAT = 160 as const;
export const MAX_CLUE = 120 as const;
export const MAX_CODE_LENGTH = 7 as const;
export const MAX_FILE_BYTES = 2097152 as const;
export const MAX_GROUP = 40 as const;
export const MAX_LABEL = 80 as const;
export const MAX_NAME = 24 as const;
export const MAX_POSITION = 1000 as const;
export const MIDDLE = 500 as const;
export const MODES = ["teams","coop","party","rivals","numbers","ownPace"] as const;
export const NOTE_KINDS = ["title","header","comment","repeat","one_end","too_long","extra_columns","hidden","ambiguous","encoding","more"] as const;
export const REACTIONS = ["😂","😮","🤔","👏","🔥","😬","❤️","🎯"] as const;
export const REASONS = ["malformed","empty_name","empty_text","too_long","too_many_cards","same_ends","rude","unknown_player","too_large","unfair_clue","category_used","already_struck","cannot_ask_player","not_seated","not_host","not_your_turn","not_now","silent","sitting_out","stand_in","awaiting_host","chat_off","player_present","player_away","need_two_per_team","need_two_players","need_players","nothing_to_write","nothing_to_guess","already_redrawn","need_cards","too_late","dial_moved","proposal_changed","not_found","no_such_game","room_not_found","room_deleted","room_locked","room_full","audience_full","room_damaged","bad_token","removed","seat_moved","claim_denied","claim_owner_back","claim_lapsed","link_expired","watch_only","watch_link_needed","watch_link_replaced","too_many_tabs","foreign_origin","no_upgrade","too_fast","too_many_codes","server_full","import_busy","not_saved","unavailable","move_failed"] as const;
export const TIMER_LENGTHS = [30,45,60] as const;
export const WATCH_CODE_LENGTH = 12 as const;
export const WEDGE_WIDTH = 44 as const;
export type AwardKind = "bestClue" | "wildestMiss" | "mostInTune" | "sharpestGuesser" | "closestPair";
export type ClueRules = "warn" | "strict" | "off";
export type LockIn = "all" | "most" | "any";
export type Mode = "teams" | "coop" | "party" | "rivals" | "numbers" | "ownPace";
export type Move = "pickCard" | "write" | "choose" | "redraw" | "clue" | "dial" | "confirm" | "hunch" | "bet" | "timer" | "void" | "next" | "pass" | "end" | "place" | "propose" | "agree" | "ask" | "withdraw" | "pick" | "giveUp" | "settings" | "start" | "lobby" | "addCards" | "editCard" | "retireCard" | "rename" | "face" | "sitOut" | "leave" | "team" | "move" | "shuffle" | "remove" | "freeSeats" | "makeHost" | "addSeat" | "approve" | "deny" | "lock" | "allowChat" | "nameGroup" | "newSeason" | "deleteRoom" | "letBack" | "admit" | "deleteChat" | "approveClue" | "rejectClue" | "newWatchCode" | "watchByLinkOnly" | "holdGuesses" | "chat" | "react" | "hello" | "ping" | "guess" | "watcherName";
export type Pace = "free" | "relaxed" | "brisk";
export type Phase = "write" | "choose" | "clue" | "guess" | "bet" | "reveal" | "over" | "agree" | "ask" | "answer" | "pick" | "open" | "lobby";
export type Side = "left" | "right";
export type SuddenDeath = "turnEach" | "firstLead";
export type Team = "coral" | "teal" | "group";
export type TimerKind = "hand" | "pace" | "absent" | "audience";
export type Turn = "plain" | "catchUp" | "suddenDeath" | "over";
export type WritingStyle = "inTurn" | "atOnce";
export type FindingKind = "card_word" | "synonym" | "number" | "joined" | "length";
export type NoteKind = "title" | "header" | "comment" | "repeat" | "one_end" | "too_long" | "extra_columns" | "hidden" | "ambiguous" | "encoding" | "more";
export const SETTING_VALUES = {"approveClues":[false,true],"clueRules":["warn","strict","off"],"cluesEach":[0,1,2,3,4,5],"goal":[5,10,15,20],"guestCards":[false,true],"language":["en","de","es","fr","it","ja","ko","nl","pl","pt","ru","zh"],"lockIn":["all","most","any"],"maxRounds":[8,16,32,0],"mode":["teams","coop","party","rivals","numbers","ownPace"],"numberMax":[10,20],"pace":["free","relaxed","brisk"],"safe":[false,true],"suddenDeath":["turnEach","firstLead"],"writing":["inTurn","atOnce"]} as const;
export interface Settings {
  mode: Mode;
  clueRules: ClueRules;
  language: string;
  guestCards: boolean;
  safe: boolean;
  approveClues: boolean;
  goal: number;
  suddenDeath: SuddenDeath;
  lockIn: LockIn;
  pace: Pace;
  writing: WritingStyle;
  cluesEach: number;
  maxRounds: number;
  numberMax: number;
  decks: string[];
}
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
  local?: Card;
  second?: Card;
}
export interface Note {
  line: number;
  kind: NoteKind;
  text: string;
  message: string;
}
export interface Column {
  number: number;
  samples: string[];
}
export interface ImportResult {
  cards: Card[];
  notes: Note[];
  columns?: Column[];
  ends?: number[];
}
export const COOP_WIN = 16 as const;
export interface Countdown {
  seconds: number;
  leftMs: number;
  kind: TimerKind;
}
export interface Needle {
  pos: number;
  points: number;
}
export interface DialRound {
  number: number;
  psychic?: string;
  psychicName?: string;
  options?: Card[];
  card?: Card;
  clue?: string;
  spoken?: boolean;
  target?: number;
  timer?: Countdown;
  placed?: string[];
  own?: number;
  needles?: Partial<Record<string, Needle>>;
  team: Team;
  kind: Turn;
  dial: number;
  by?: string;
  centre: number;
  confirmed?: string[];
  needed?: number;
  votes?: Partial<Record<string, Side>>;
  tied?: boolean;
  bet?: Side;
  points?: number;
  betPoint?: number;
  bullseye?: boolean;
  then?: Turn;
}
export interface Desk {
  id: number;
  options: Card[];
  card?: Card;
  target?: number;
  left: number;
}
export interface SharedDialView {
  round: DialRound;
  desk?: Desk;
  queued?: number;
  scores: Partial<Record<Team, number>>;
  played?: number;
  cardsLeft?: number;
  winner?: Team;
  rating?: number;
  early?: boolean;
}
export interface PastRound {
  turn: number;
  team: Team;
  player?: string;
  psychic: string;
  card: Card;
  clue?: string;
  dial: number;
  by?: string;
  target: number;
  points: number;
  bet?: Side;
  betPoint?: number;
  scores: Partial<Record<Team, number>>;
  needles?: Partial<Record<string, Needle>>;
}
export interface Award {
  kind: AwardKind;
  player?: string;
  psychic: string;
  partner?: string;
  turn?: number;
  off: number;
}
export interface Average {
  guesses?: number;
  guessPoints?: number;
  clues?: number;
  cluePoints?: number;
}
export interface Seat {
  id: string;
  name: string;
  team: Team;
  present: boolean;
  out?: boolean;
  face: number;
}
export interface SharedDialRecap {
  rounds?: PastRound[];
  awards?: Award[];
  guesserAwards?: Award[];
  averages?: Partial<Record<string, Average>>;
  people: Seat[];
}
export interface RivalRound {
  number: number;
  psychic?: string;
  psychicName?: string;
  options?: Card[];
  card?: Card;
  clue?: string;
  spoken?: boolean;
  target?: number;
  timer?: Countdown;
  placed?: string[];
  own?: number;
  needles?: Partial<Record<string, Needle>>;
  centre: number;
  points?: number;
  last?: boolean;
}
export interface Standing {
  place: number;
  before?: number;
  player: string;
  name: string;
  points: number;
}
export interface RivalsView {
  round: RivalRound;
  desk?: Desk;
  queued?: number;
  scores: Partial<Record<string, number>>;
  played?: number;
  rounds?: number;
  limited?: boolean;
  ranking?: Standing[];
  early?: boolean;
}
export interface PastClue {
  turn: number;
  player: string;
  psychic: string;
  card: Card;
  clue?: string;
  target: number;
  points: number;
  needles: Partial<Record<string, Needle>>;
}
export interface RivalsRecap {
  rounds?: PastClue[];
  awards?: Award[];
  guesserAwards?: Award[];
  averages?: Partial<Record<string, Average>>;
  people: Seat[];
}
export const MAX_CATEGORY = 60 as const;
export interface Step {
  player: string;
  name: string;
  category: string;
  clue?: string;
  answered?: boolean;
  pick?: number;
}
export interface Rank {
  place?: number;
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
  earlier?: number;
  timer?: Countdown;
  found?: boolean;
  last?: boolean;
  ranking?: Rank[];
  unplayed?: string[];
}
export interface NumbersView {
  round: NumberRound;
  early?: boolean;
}
export interface PastTurn {
  player: string;
  name: string;
  secret?: number;
  found?: boolean;
  passed?: boolean;
  earlier?: number;
  trail?: Step[];
}
export interface NumbersRecap {
  turns?: PastTurn[];
  people: Seat[];
}
export const MAX_UNGUESSED = 3 as const;
export interface OpenClue {
  number: number;
  psychic: string;
  psychicName: string;
  card: Card;
  clue: string;
}
export interface ClueResult {
  number: number;
  psychic: string;
  psychicName: string;
  card: Card;
  clue: string;
  turn: number;
  target: number;
  needles: Partial<Record<string, Needle>>;
}
export interface OwnPaceView {
  round?: OpenClue;
  desk?: Desk;
  results?: ClueResult[];
  unguessed?: number;
  clues?: number;
  scores: Partial<Record<string, number>>;
  averages?: Partial<Record<string, Average>>;
}
export interface OwnPaceRecap {
  rounds?: PastClue[];
  awards?: Award[];
  guesserAwards?: Award[];
  averages?: Partial<Record<string, Average>>;
  people: Seat[];
}
export const MODE_RULES = {"coop":{"teams":false,"cards":true,"overDays":false,"fewest":2,"settings":["writing","lockIn","pace"]},"numbers":{"teams":false,"cards":false,"overDays":false,"fewest":2,"settings":["numberMax","pace"]},"ownPace":{"teams":false,"cards":true,"overDays":true,"fewest":1,"settings":[]},"party":{"teams":false,"cards":true,"overDays":false,"fewest":2,"settings":["writing","cluesEach","lockIn","pace"]},"rivals":{"teams":false,"cards":true,"overDays":false,"fewest":3,"settings":["writing","cluesEach","maxRounds","pace"]},"teams":{"teams":true,"cards":true,"overDays":false,"fewest":4,"settings":["goal","suddenDeath","lockIn","pace"]}} as const;
export interface ViewOf {
  teams: SharedDialView;
  coop: SharedDialView;
  party: SharedDialView;
  rivals: RivalsView;
  numbers: NumbersView;
  ownPace: OwnPaceView;
}
export interface RecapOf {
  teams: SharedDialRecap;
  coop: SharedDialRecap;
  party: SharedDialRecap;
  rivals: RivalsRecap;
  numbers: NumbersRecap;
  ownPace: OwnPaceRecap;
}
export interface RoundHead {
  number: number;
}
export interface Incoming {
  type: Move;
  id?: string;
  round?: number;
  pos?: number;
  token?: string;
  watcher?: string;
  screen?: boolean;
  language?: string;
  deltas?: boolean;
  emoji?: string;
  settings?: SettingsChange;
  text?: string;
  player?: string;
  name?: string;
  face?: number;
  team?: Team;
  claim?: string;
  line?: number;
  clue?: number;
  seconds?: number;
  on?: boolean;
  cards?: Card[];
  card?: Card;
  to?: Card;
  anyway?: boolean;
  spoken?: boolean;
  option?: number;
  desk?: number;
  side?: Side;
  number?: number;
  roll?: boolean;
  category?: string;
}
export interface Crowd {
  count: number;
  bins: number[];
  median?: number;
  points?: number;
}
export interface Leader {
  id: string;
  name?: string;
  points: number;
  place?: number;
}
export interface Tally {
  points: number;
  rounds: number;
  watchers: number;
  top: Leader[];
}
export interface ChatLine {
  id: number;
  player: string;
  name: string;
  text: string;
  secretIn?: number;
}
export interface HeldClue {
  id: number;
  player: string;
  text: string;
  card?: Card;
  rejected?: boolean;
}
export interface Claim {
  id: string;
  player: string;
  name?: string;
}
export interface Barred {
  id: string;
  name: string;
}
export interface Guess {
  pos: number;
  points?: number;
}
export interface Result {
  round: number;
  pos: number;
  target: number;
  points: number;
}
export interface Watcher {
  id: string;
  name?: string;
  points: number;
  place?: number;
  rounds: number;
  off: number;
  last?: Result;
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
  admitting?: boolean;
  ownCards?: number;
  retiredCards?: number;
  cardsRev?: number;
  group?: string;
  games?: number;
  season: number;
  keepSeconds?: number;
  pending?: number;
  standInFor?: string;
  left?: Seat[];
  can: Move[];
  waiting: string[];
  blocked?: Refusal;
  suggested?: Mode;
  silent?: boolean;
  clockStopped?: boolean;
  crowd?: Crowd;
  audience?: Tally;
  watchLink?: boolean;
  watchByLinkOnly?: boolean;
  holdSeconds?: number;
  chat?: ChatLine[];
  claiming?: string;
  heldClue?: HeldClue;
  claims?: Claim[];
  heldClues?: HeldClue[];
  barred?: Barred[];
  watchCode?: string;
  watchers?: number;
  guess?: Guess;
  watcher?: Watcher;
  round?: RoundHead;
}
export interface Patch {
  type: 'patch';
  rev: number;
  ops: { op: 'add' | 'remove' | 'replace'; path: string; value?: unknown }[];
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
export interface Ticket {
  code: string;
  playerId?: string;
  token?: string;
  waiting?: boolean;
}
export interface Door {
  code: string;
  host?: string;
  players: Seat[];
  closed?: boolean;
  admitting?: boolean;
  watchByLinkOnly?: boolean;
  watchLink?: boolean;
  group?: string;
  mode: Mode;
  phase: Phase;
  you?: string;
  pending?: number;
}
export interface PlayerTotals {
  player: string;
  name: string;
  face: number;
  games: number;
  wins: number;
  guesses?: number;
  guessPoints?: number;
  clues?: number;
  cluePoints?: number;
  partner?: string;
}
export interface Pair {
  player: string;
  partner: string;
  needles: number;
  off: number;
}
export interface PastGame {
  number: number;
  mode: Mode;
  season: number;
  endedAt: string;
}
export interface Standings {
  season: number;
  players: PlayerTotals[];
  pairs: Pair[];
  games: PastGame[];
}
export interface FinishedGame {
  number: number;
  mode: Mode;
  season: number;
  endedAt: string;
  state: State;
}
export interface SeatLink {
  secret: string;
  url: string;
  seconds: number;
  qr: string;
}
export interface NewRoom {
  name?: string;
  key?: string;
  out?: boolean;
  language?: string;
  friends?: string[];
  screen?: boolean;
}
export interface DeckInfo {
  id: string;
  cards: number;
  extra?: boolean;
  samples: Card[];
}
export interface BadDeck {
  error: Refusal;
  notes?: Note[];
  columns?: Column[];
  ends?: number[];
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
