import { Coffee, Crown, type IconNode, Moon } from "lucide";
import { t } from "../i18n/i18n";
import type { Seat, State } from "../net/wire";

/** What there is to say about a player beside their name. */
export function marksOf(view: State, { id, present, out }: Seat): [IconNode, string][] {
  const marks: [IconNode, string][] = [];
  if (id === view.host && !view.oneDevice) marks.push([Crown, t("host")]);
  if (!present) marks.push([Moon, t("away")]);
  else if (out) marks.push([Coffee, t("sittingOut")]);
  return marks;
}
