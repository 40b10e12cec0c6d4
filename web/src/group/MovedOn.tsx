import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { current } from "../net/session";
import { Button } from "../ui/Button";
import { keptResults } from "./keptResults";

/** Tells a guest who still reads the results where the others are, and leads there. */
export function MovedOn(): VNode {
  const view = current.value;
  const awaited = view?.you && view.waiting.includes(view.you);
  const follow = (): void => {
    keptResults.value = undefined;
  };
  return (
    <div class="moved-on panel">
      <p role="status">
        <b>{t(view?.phase === "lobby" ? "movedOn.lobby" : awaited ? "movedOn.awaited" : "movedOn.game")}</b>{" "}
        <small>{t("movedOn.kept")}</small>
      </p>
      <Button look="main" onPress={follow}>
        {t("movedOn.follow")}
      </Button>
    </div>
  );
}
