import { Coffee, Crown, type IconNode, Moon } from "lucide";
import { t } from "../i18n/i18n";
import { MODE_RULES, type Seat, type State } from "../net/wire";

/** A game over days waits for nobody, so nobody is away from it. */
export function isAway(view: State, seat: Seat): boolean {
  return !seat.present && !(MODE_RULES[view.settings.mode].overDays && view.phase === "open");
}

/** What there is to say about a player beside their name. */
export function marksOf(view: State, seat: Seat): [IconNode, string][] {
  const marks: [IconNode, string][] = [];
  if (seat.id === view.host && !view.oneDevice) marks.push([Crown, t("host")]);
  if (isAway(view, seat)) marks.push([Moon, t("away")]);
  else if (seat.out) marks.push([Coffee, t("sittingOut")]);
  return marks;
}
