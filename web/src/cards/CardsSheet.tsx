import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { configure, intended } from "../net/settings";
import type { DeckInfo } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { LanguageChoice } from "../room/SettingsSheet";
import { Switch } from "../ui/Choice";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { useFetched } from "../ui/useFetched";
import { CardForm } from "./CardForm";
import { Decks, OnlyOwnCards } from "./Decks";
import { addCards } from "./edits";
import { OwnCards } from "./OwnCards";
import { Retire } from "./Retire";

function HostCards({ view }: ViewProps): VNode {
  const { language, guestCards } = intended(view);
  const offered = useFetched<DeckInfo[]>(`decks?language=${language}`)?.value;
  return (
    <>
      <Decks view={view} offered={offered} />
      <Retire view={view} />
      <OwnCards view={view}>
        <OnlyOwnCards view={view} offered={offered} />
        {!view.oneDevice && (
          <Switch label={t("cards.guests")} on={guestCards} onChange={(on) => configure({ guestCards: on })} />
        )}
      </OwnCards>
      <LanguageChoice view={view} />
    </>
  );
}

export function CardsSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  return can(view, "editCard") ? (
    <Sheet title={t("cards")} onClose={onClose}>
      <HostCards view={view} />
    </Sheet>
  ) : (
    <Sheet title={t("cards.addOne")} onClose={onClose}>
      <p>{t("cards.guestHow")}</p>
      <CardForm verb={t("add")} onSubmit={(card) => addCards([card])} />
      <p class="hint" role="status">
        {t("cards.count", { count: view.ownCards ?? 0 })}
      </p>
    </Sheet>
  );
}
