import { t } from "../i18n/i18n";
import type { State } from "../net/wire";
import type { Report, Standing } from "../recap/report";
import { CROWD, WATCHER } from "./Figure";

/** Adds the crowd and the best watchers to a game's results. The crowd takes nobody's place. */
export function withAudience(report: Report, { audience }: State): Report {
  if (!audience) return report;
  const crowd: Standing = {
    person: { name: t("crowd.name") },
    figure: CROWD,
    score: t("over.points", { count: audience.points }),
    detail: t("crowd.rounds", { count: audience.rounds }),
  };
  const best = audience.top.map(({ name, place, points }) => ({
    person: { name: name ?? t("crowd.unnamed") },
    figure: WATCHER,
    place,
    score: t("over.points", { count: points }),
  }));
  const { standings } = report;
  const rivals = standings?.rows.filter((row) => row.points !== undefined) ?? [];
  if (!standings || !rivals.length) return { ...report, audience: { title: t("crowd.title"), rows: [crowd, ...best] } };

  const ahead = rivals.filter(({ points = 0 }) => points >= audience.points).length;
  return {
    ...report,
    standings: { ...standings, rows: [...rivals.slice(0, ahead), crowd, ...rivals.slice(ahead)] },
    audience: { title: t("crowd.best"), rows: best },
  };
}
