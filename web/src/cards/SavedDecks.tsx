import { Download, Trash2 } from "lucide";
import type { VNode } from "preact";
import { language, t } from "../i18n/i18n";
import type { Card } from "../net/wire";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";
import { Ends } from "./Ends";
import { addCards } from "./edits";
import { downloadDeck, forgetDeck, type SavedDeck, sameCards, savedDecks } from "./saved";

function Row({ deck }: { deck: SavedDeck }): VNode {
  const name = t("cards.count", { count: deck.cards.length });
  return (
    <li>
      <p class="grow">
        <small>
          {new Date(deck.at).toLocaleDateString(language.value)} · {name}
        </small>{" "}
        {deck.cards[0] && <Ends card={deck.cards[0]} />}
      </p>
      <Button onPress={() => addCards(deck.cards)}>{t("cards.use")}</Button>
      <Button look="round quiet" icon={Download} label={t("cards.download")} onPress={() => downloadDeck(deck.cards)} />
      <Button
        look="round quiet"
        icon={Trash2}
        label={t("cards.forget")}
        onPress={() => toast(t("removed", { name }), forgetDeck(deck))}
      />
    </li>
  );
}

/** The decks on this device, except the one that the room holds already. */
export function SavedDecks({ inRoom }: { inRoom: Card[] }): VNode | null {
  const decks = savedDecks().filter((deck) => !sameCards(deck.cards, inRoom));
  return decks.length ? (
    <details open={!inRoom.length}>
      <summary>{t("cards.saved")}</summary>
      <ul class="rows saved-decks">
        {decks.map((deck) => (
          <Row key={deck.at} deck={deck} />
        ))}
      </ul>
    </details>
  ) : null;
}
