import { signal } from "@preact/signals";
import { downloadCsv } from "../device/csv";
import { recall, remember } from "../device/storage";
import type { Card } from "../net/wire";

/** A room's own cards, as this device last saw them. */
export interface SavedDeck {
  /** The only room whose edits change this deck. Empty once no room does. */
  code: string;
  at: number;
  cards: Card[];
}

/** Counts the changes, so that a list of the decks is drawn again. */
const changes = signal(0);

export function savedDecks(): SavedDeck[] {
  void changes.value;
  return recall<SavedDeck[]>("decks") ?? [];
}

function store(decks: SavedDeck[]): boolean {
  const stored = remember("decks", decks);
  changes.value++;
  return stored;
}

export function sameCards(a: Card[], b: Card[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Saves a room's cards. Returns false if the device has no space for them. */
export function keepDeck(code: string, cards: Card[]): boolean {
  const decks = savedDecks();
  // Cards that are added to an emptied room start a new deck, and the old one stays.
  if (!cards.length) return store(decks.map((deck) => (deck.code === code ? { ...deck, code: "" } : deck)));
  if (decks.some((deck) => sameCards(deck.cards, cards))) return store(decks);
  return store([{ code, at: Date.now(), cards }, ...decks.filter((deck) => deck.code !== code)]);
}

/** Returns a function that brings the deck back. */
export function forgetDeck(gone: SavedDeck): () => void {
  store(savedDecks().filter((deck) => deck.at !== gone.at));
  return () => store([...savedDecks(), gone].sort((a, b) => b.at - a.at));
}

export function downloadDeck(cards: Card[]): void {
  downloadCsv(
    "wavelength-cards",
    ["left", "right"],
    cards.map((card) => [card.left, card.right]),
  );
}
