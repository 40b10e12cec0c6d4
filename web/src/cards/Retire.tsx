import type { VNode } from "preact";
import { tokenFor } from "../device/identity";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import type { Card } from "../net/wire";
import type { ViewProps } from "../people/people";
import type { DialView } from "../play/dialView";
import { Button } from "../ui/Button";
import { useFetched } from "../ui/useFetched";
import { Ends } from "./Ends";
import { labelOf } from "./edits";

function onTable({ desk, round }: Partial<DialView>): Card[] {
  const { card, options = [] } = desk ?? round ?? {};
  return card ? [card] : options;
}

/** Lets the host retire the cards on the table, and bring back any that are retired. */
export function Retire({ view }: ViewProps): VNode | null {
  const { code, retiredCards, settings } = view;
  const version = `${retiredCards} ${settings.language} ${settings.decks}`;
  const retired = useFetched<Card[]>(`rooms/${code}/cards?retired`, version, tokenFor(code))?.value ?? [];
  const out = new Set(retired.map(labelOf));
  // A card on the table keeps its row, and its wording, when it is retired.
  const table = onTable(view as DialView);
  const rows = new Map([...table, ...retired, ...table].map((card) => [labelOf(card), card]));
  return rows.size ? (
    <details class="retire">
      <summary>{table.length ? t("retire.title") : t("retire.list", { count: rows.size })}</summary>
      <p class="hint">{t("retire.how")}</p>
      <ul class="rows">
        {[...rows].map(([label, card]) => (
          <li key={label} class={out.has(label) ? "retired" : undefined}>
            <span class="grow">
              <Ends card={card} />
            </span>
            <Button
              onPress={() =>
                act({ type: "retireCard", card: { left: card.left, right: card.right }, on: !out.has(label) })
              }
            >
              {t(out.has(label) ? "retire.undo" : "retire.do")}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  ) : null;
}
