import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { tokenFor } from "../device/identity";
import type { Card, Refusal } from "../net/wire";
import type { ViewProps } from "../people/people";
import { useFetched } from "../ui/useFetched";
import { keepDeck } from "./saved";

/** The room's own cards, and whether this device could save them. Only the host has them. */
export const roomCards = signal<{ cards?: Card[]; kept?: boolean; error?: Refusal }>({});

/** Every guest's card changes the list, so it is fetched one request at a time, and less often the longer it is. */
const REST_MS_A_CARD = 0.5;

/** Saves the room's cards on the host's device after every change, whoever made it and whatever is on screen. */
export function CardKeeper({ view: { code, cardsRev } }: ViewProps): null {
  const [asked, setAsked] = useState(cardsRev);
  const [rested, setRested] = useState(false);
  const fetched = useFetched<Card[]>(`rooms/${code}/cards`, asked, tokenFor(code));
  useEffect(() => {
    if (!rested || asked === cardsRev) return;
    setRested(false);
    setAsked(cardsRev);
  });
  useEffect(() => {
    const cards = fetched?.value;
    roomCards.value = { cards, kept: cards && keepDeck(code, cards), error: fetched?.error };
    const rest = fetched && setTimeout(setRested, (cards?.length ?? 0) * REST_MS_A_CARD, true);
    return () => {
      clearTimeout(rest);
      roomCards.value = {};
    };
  }, [code, fetched]);
  return null;
}
