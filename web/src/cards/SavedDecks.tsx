import { Trash2 } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../device/storage";
import { language, t } from "../i18n/i18n";
import { act } from "../net/session";
import type { Card } from "../net/wire";
import { Button } from "../ui/Button";
import { SureButton } from "../ui/SureButton";

/** A room's own cards, as this device last saw them. */
interface SavedDeck {
  code: string;
  at: number;
  cards: Card[];
}

function savedDecks(): SavedDeck[] {
  return recall<SavedDeck[]>("decks") ?? [];
}

/** Returns false if the device has no space for the deck. */
export function keepDeck(code: string, cards: Card[]): boolean {
  const content = JSON.stringify(cards);
  const others = savedDecks().filter((deck) => deck.code !== code && JSON.stringify(deck.cards) !== content);
  return remember("decks", [{ code, at: Date.now(), cards }, ...others]);
}

/** empty says that the room has no cards, so that even its own earlier ones are worth offering. */
export function SavedDecks({ code, empty }: { code: string; empty: boolean }): VNode | null {
  const [, redraw] = useState(0);
  const decks = savedDecks().filter((deck) => empty || deck.code !== code);
  if (!decks.length) return null;
  const forget = (gone: SavedDeck): void => {
    remember(
      "decks",
      savedDecks().filter((deck) => deck.code !== gone.code),
    );
    redraw(gone.at);
  };
  return (
    <details open={empty}>
      <summary>{t("cards.saved")}</summary>
      <ul class="rows">
        {decks.map((deck) => (
          <li key={deck.code} class="wrap">
            <p class="grow">
              <small>
                {new Date(deck.at).toLocaleDateString(language.value)} ·{" "}
                {t("cards.count", { count: deck.cards.length })}
              </small>{" "}
              <bdi>{deck.cards[0]?.left}</bdi> ↔ <bdi>{deck.cards[0]?.right}</bdi>
            </p>
            <Button onPress={() => act({ type: "addCards", cards: deck.cards })}>{t("cards.use")}</Button>
            <SureButton icon={Trash2} text={t("cards.forget")} onPress={() => forget(deck)} />
          </li>
        ))}
      </ul>
    </details>
  );
}
