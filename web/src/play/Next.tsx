import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { can, nameOf, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";

/** The way on from a reveal. In a safe room it is the host's alone. */
export function Next({ view, last }: ViewProps & { last?: boolean }): VNode | null {
  if (can(view, "next")) {
    return (
      <Button look="main" onPress={() => act({ type: "next" })}>
        {t(last ? "toResults" : "nextRound")}
      </Button>
    );
  }
  return view.you && view.settings.safe ? (
    <p class="waiting">{t("waitingFor", { names: nameOf(view, view.host) })}</p>
  ) : null;
}
