import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { configure, intended } from "../net/settings";
import type { DeckInfo, THEMES } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { LanguageChoice } from "../room/SettingsSheet";
import { Switch } from "../ui/Choice";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { useFetched } from "../ui/useFetched";
import { CardForm } from "./CardForm";
import { OwnCards } from "./OwnCards";

function Decks({ view }: ViewProps): VNode {
  const { decks, language } = intended(view);
  const offered = useFetched<DeckInfo[]>(`decks?language=${language}`)?.value ?? [];
  // Built from what is on offer, which drops a deck that the server no longer has.
  const toggle = (id: string): void =>
    configure({ decks: offered.map((deck) => deck.id).filter((each) => decks.includes(each) !== (each === id)) });
  return (
    <fieldset class="choice">
      <legend>{t("cards.decks")}</legend>
      <div class="options">
        {offered.map(({ id, cards, extra }) => (
          <label key={id}>
            <input type="checkbox" checked={decks.includes(id)} onChange={() => toggle(id)} />
            <bdi>{extra ? id : t(`deck.${id as (typeof THEMES)[number]}`)}</bdi> <small>{cards}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function CardsSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  if (!can(view, "editCard")) {
    return (
      <Sheet title={t("cards.addOne")} onClose={onClose}>
        <p>{t("cards.guestHow")}</p>
        <CardForm verb={t("add")} onSubmit={(card) => act({ type: "addCards", cards: [card] })} />
        <p class="hint" role="status">
          {t("cards.count", { count: view.ownCards ?? 0 })}
        </p>
      </Sheet>
    );
  }
  return (
    <Sheet title={t("cards")} onClose={onClose}>
      <Decks view={view} />
      <LanguageChoice view={view} />
      {!view.oneDevice && (
        <Switch
          label={t("cards.guests")}
          on={intended(view).guestCards}
          onChange={(guestCards) => configure({ guestCards })}
        />
      )}
      <OwnCards view={view} />
    </Sheet>
  );
}
