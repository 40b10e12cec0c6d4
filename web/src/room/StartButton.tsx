import type { VNode } from "preact";
import { explain, t } from "../i18n/i18n";
import { act } from "../net/session";
import { can, nameOf, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";

/** The host's main button between games, or what everyone else waits for. */
export function StartButton({ view, text }: ViewProps & { text?: string }): VNode {
  if (!can(view, "settings")) return <p class="waiting">{t("lobby.waiting", { name: nameOf(view, view.host) })}</p>;
  return (
    <Button look="main" off={!can(view, "start")} onPress={() => act({ type: "start" })}>
      {view.blocked ? explain(view.blocked) : text}
    </Button>
  );
}
