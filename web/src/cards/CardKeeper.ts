import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { tokenFor } from "../device/identity";
import type { Card, Refusal } from "../net/wire";
import type { ViewProps } from "../people/people";
import { useFetched } from "../ui/useFetched";
import { keepDeck } from "./saved";

/** The room's own cards, and whether this device could save them. Only the host has them. */
export const roomCards = signal<{ cards?: Card[]; kept?: boolean; error?: Refusal }>({});

/** Saves the room's cards on the host's device after every change, whoever made it and whatever is on screen. */
export function CardKeeper({ view: { code, cardsRev } }: ViewProps): null {
  const fetched = useFetched<Card[]>(`rooms/${code}/cards`, cardsRev, tokenFor(code));
  useEffect(() => {
    const cards = fetched?.value;
    roomCards.value = { cards, kept: cards && keepDeck(code, cards), error: fetched?.error };
    return () => {
      roomCards.value = {};
    };
  }, [code, fetched]);
  return null;
}
