import { t } from "../../i18n/i18n";
import { BULLSEYE, type OwnPaceRecap, type OwnPaceView } from "../../net/wire";
import { averagesOf } from "../../recap/dialGames";
import type { People } from "../../recap/Results";
import { type Report, unfinished } from "../../recap/report";
import { reportOf as rivalsReport } from "../rivals/report";
import { totalOf } from "./totals";

/** The clues read as in Rivals, but nobody wins or is ranked. */
export function reportOf(
  { averages = {} }: Pick<OwnPaceView, "averages">,
  recap: Partial<OwnPaceRecap> & People,
): Report {
  const total = totalOf(averages);
  const { rounds = [], people } = recap;
  return {
    ...rivalsReport({}, recap),
    verdict: unfinished(total.guesses) ?? {
      headline: t("overview.over", {
        average: Math.round((total.guessPoints / total.guesses) * 10) / 10,
        most: BULLSEYE,
      }),
      detail: t("overview.needles", { count: total.guesses }),
    },
    standings: {
      title: t("recap.averages"),
      rows: people.flatMap((person) =>
        averages[person.id] ? { person, detail: averagesOf(averages[person.id]) } : [],
      ),
    },
    // Clues without a needle leave gaps in the numbers, so the first number does not tell whether old ones were dropped.
    note: rounds.length < total.clues ? t("overview.shown", { shown: rounds.length, total: total.clues }) : undefined,
  };
}
