// Changes to the room's own cards. Each says what happened, and whatever takes a card away can be undone.
// The server drops repeated cards by a rule of its own, so the page learns of them from the count.
import { t } from "../i18n/i18n";
import { act, current } from "../net/session";
import { sendCards } from "../net/upload";
import type { Card, Refusal } from "../net/wire";
import { toast } from "../ui/Toast";

type Outcome = Promise<Refusal | undefined>;

function count(): number {
  return current.peek()?.ownCards ?? 0;
}

function putBack(cards: Card[]): () => Outcome {
  return () => sendCards(cards);
}

export function labelOf({ left, right }: Card): string {
  return `${left} ↔ ${right}`;
}

export async function addCards(cards: Card[]): Outcome {
  const before = count();
  const refused = await sendCards(cards);
  const added = count() - before;
  if (refused || added >= cards.length) return refused;
  const repeated = t("cards.repeated", { count: cards.length - added });
  toast(added ? `${t("cards.added", { count: added })} ${repeated}` : repeated);
}

export async function editCard(card: Card, to: Card): Outcome {
  const before = count();
  const refused = await act({ type: "editCard", card, to });
  if (!refused && count() < before) toast(t("cards.merged", { card: labelOf(to) }), putBack([card]));
  return refused;
}

export async function removeCard(card: Card): Promise<void> {
  if (!(await act({ type: "editCard", card }))) toast(t("removed", { name: labelOf(card) }), putBack([card]));
}

export async function removeAll(cards: Card[]): Promise<void> {
  if (await act({ type: "settings", settings: { cards: [] } })) return;
  toast(t("removed", { name: t("cards.count", { count: cards.length }) }), putBack(cards));
}
