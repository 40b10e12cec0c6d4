import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/i18n";
import type { ViewProps } from "../people/people";
import { CROWD, Figure } from "./Figure";
import { useUnspoiled } from "./useUnspoiled";

/** The best five watchers. `after` adds to each one's row. */
export function Best({ view, after }: ViewProps & { after?: (id: string) => ComponentChildren }): VNode | null {
  const { audience, watcher } = useUnspoiled(view);
  if (!audience?.top.length) return null;
  return (
    <ol class="best-watchers" aria-label={t("crowd.best")}>
      {audience.top.map(({ id, name, place, points }) => (
        <li key={id} data-you={id === watcher?.id}>
          <span class="disc">{place}</span> <bdi>{name ?? t("crowd.unnamed")}</bdi> <b>{points}</b> {after?.(id)}
        </li>
      ))}
    </ol>
  );
}

/** The big screen's row for the audience. */
export function AudienceRow({ view }: ViewProps): VNode {
  const { audience } = useUnspoiled(view);
  return (
    <aside class="audience-row" aria-label={t("crowd.title")}>
      <p class="crowd-result">
        <Figure layers={CROWD} />{" "}
        <span>
          {t("crowd.name")} <small>{t("crowd.watching", { count: view.watchers ?? 0 })}</small>
        </span>{" "}
        <b>{audience?.points}</b>
      </p>
      <Best view={view} />
    </aside>
  );
}
