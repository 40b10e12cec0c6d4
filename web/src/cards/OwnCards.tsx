import { ArrowLeftRight, Download, Pencil, Trash2 } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/i18n";
import { uploaded } from "../net/upload";
import type { Card, Refusal } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Page";
import { CardForm } from "./CardForm";
import { roomCards } from "./CardKeeper";
import { Ends } from "./Ends";
import { addCards, editCard, labelOf, removeAll, removeCard } from "./edits";
import { Import } from "./Import";
import { SavedDecks } from "./SavedDecks";
import { downloadDeck } from "./saved";

const PAGE = 50;

function Row({ card }: { card: Card }): VNode {
  const [editing, setEditing] = useState(false);
  const save = async (to: Card): Promise<Refusal | undefined> => {
    const refused = await editCard(card, to);
    setEditing(!!refused);
    return refused;
  };
  const name = { card: labelOf(card) };
  return editing ? (
    <li>
      <CardForm card={card} verb={t("save")} onSubmit={save} onCancel={() => setEditing(false)} />
    </li>
  ) : (
    <li>
      <span class="grow">
        <Ends card={card} />
      </span>
      <Button look="round quiet" icon={Pencil} label={t("cards.edit", name)} onPress={() => setEditing(true)} />
      <Button
        look="round quiet"
        icon={ArrowLeftRight}
        label={t("cards.flip", name)}
        onPress={() => editCard(card, { left: card.right, right: card.left })}
      />
      <Button look="round quiet" icon={Trash2} label={t("cards.remove", name)} onPress={() => removeCard(card)} />
    </li>
  );
}

function Sending(): VNode | null {
  return uploaded.value === undefined ? null : (
    <label class="sending">
      {t("cards.sending")}
      <progress value={uploaded.value} />
    </label>
  );
}

/** The children are the switches that concern these cards. */
export function OwnCards({ view, children }: ViewProps & { children: ComponentChildren }): VNode {
  const { cards = [], kept, error } = roomCards.value;
  const [shown, setShown] = useState(PAGE);
  return (
    <section class="stack">
      <h3>
        {t("cards.own")} <small role="status">{t("cards.count", { count: view.ownCards ?? 0 })}</small>
      </h3>
      <CardForm verb={t("add")} onSubmit={(card) => addCards([card])} />
      <Import />
      <SavedDecks inRoom={cards} />
      <Sending />
      <div>{children}</div>
      <Problem text={error && explain(error)} />
      {cards.length > 0 && (
        <>
          {kept ? <p class="hint">{t("cards.kept")}</p> : <Problem text={t("cards.notKept")} />}
          <div class="row spread">
            <Button icon={Download} onPress={() => downloadDeck(cards)}>
              {t("downloadCsv")}
            </Button>
            <Button icon={Trash2} onPress={() => removeAll(cards)}>
              {t("cards.clear")}
            </Button>
          </div>
          <ul class="rows own-cards">
            {cards.slice(0, shown).map((card) => (
              <Row key={labelOf(card)} card={card} />
            ))}
          </ul>
          {cards.length > shown && <Button onPress={() => setShown(shown * 3)}>{t("cards.showMore")}</Button>}
        </>
      )}
    </section>
  );
}
