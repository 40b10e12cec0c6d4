import { ArrowLeftRight, Download, Pencil, Trash2 } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadCsv } from "../device/csv";
import { tokenFor } from "../device/identity";
import { explain, t } from "../i18n/i18n";
import { act } from "../net/session";
import { configure, intended } from "../net/settings";
import { type Card, type Refused, THEMES } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Problem } from "../ui/Page";
import { SureButton } from "../ui/SureButton";
import { useFetched } from "../ui/useFetched";
import { CardForm } from "./CardForm";
import { Import } from "./Import";
import { keepDeck, SavedDecks } from "./SavedDecks";

const PAGE = 50;

function labelOf({ left, right }: Card): string {
  return `${left} ↔ ${right}`;
}

function Row({ card }: { card: Card }): VNode {
  const [editing, setEditing] = useState(false);
  const change = (to?: Card): Promise<Refused | undefined> => act({ type: "editCard", card, to });
  const save = async (to: Card): Promise<Refused | undefined> => {
    const refused = await change(to);
    setEditing(!!refused);
    return refused;
  };
  const name = { card: labelOf(card) };
  return editing ? (
    <li>
      <CardForm card={card} verb={t("save")} onSubmit={save} />
    </li>
  ) : (
    <li>
      <span class="grow">
        <bdi>{card.left}</bdi> ↔ <bdi>{card.right}</bdi>
      </span>
      <Button look="round quiet" icon={Pencil} label={t("cards.edit", name)} onPress={() => setEditing(true)} />
      <Button
        look="round quiet"
        icon={ArrowLeftRight}
        label={t("cards.flip", name)}
        onPress={() => change({ left: card.right, right: card.left })}
      />
      <Button look="round quiet" icon={Trash2} label={t("cards.remove", name)} onPress={() => change()} />
    </li>
  );
}

export function OwnCards({ view }: ViewProps): VNode {
  const fetched = useFetched<Card[]>(`rooms/${view.code}/cards`, view.cardsRev, tokenFor(view.code));
  const cards = fetched?.value;
  const [shown, setShown] = useState(PAGE);
  const [unkept, setUnkept] = useState(false);
  useEffect(() => {
    if (cards?.length) setUnkept(!keepDeck(view.code, cards));
  }, [cards]);

  const save = (): void =>
    downloadCsv("wavelength-cards", ["left", "right"], cards?.map((card) => [card.left, card.right]) ?? []);

  return (
    <section class="stack">
      <h3>
        {t("cards.own")} <small role="status">{t("cards.count", { count: view.ownCards ?? 0 })}</small>
      </h3>
      <Import />
      <SavedDecks code={view.code} empty={!view.ownCards} />
      <CardForm verb={t("add")} onSubmit={(card) => act({ type: "addCards", cards: [card] })} />
      <Problem text={fetched?.error ? explain(fetched.error) : unkept ? t("cards.notKept") : undefined} />
      {!!cards?.length && (
        <>
          <Switch
            label={t("cards.only")}
            on={!intended(view).decks.length}
            onChange={(only) => configure({ decks: only ? [] : [...THEMES] })}
          />
          <ul class="rows own-cards">
            {cards.slice(0, shown).map((card) => (
              <Row key={labelOf(card)} card={card} />
            ))}
          </ul>
          <div class="row spread">
            {cards.length > shown && <Button onPress={() => setShown(shown * 3)}>{t("cards.showMore")}</Button>}
            <Button icon={Download} onPress={save}>
              {t("downloadCsv")}
            </Button>
            <SureButton icon={Trash2} text={t("cards.clear")} onPress={() => configure({ cards: [] })} />
          </div>
        </>
      )}
    </section>
  );
}
