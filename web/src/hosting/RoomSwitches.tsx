import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { can, type ViewProps } from "../people/people";
import { Switch } from "../ui/Choice";

/** Who may come in, and whether they may talk. */
export function RoomSwitches({ view }: ViewProps): VNode | null {
  if (view.oneDevice || !can(view, "lock")) return null;
  return (
    <>
      <Switch label={t("host.lock")} on={!!view.locked} onChange={(on) => act({ type: "lock", on })} />
      {!view.locked && (
        <Switch label={t("admit")} on={!!view.admitting} onChange={(on) => act({ type: "admit", on })} />
      )}
      {can(view, "allowChat") && (
        <Switch label={t("chat")} on={!view.chatOff} onChange={(on) => act({ type: "allowChat", on })} />
      )}
    </>
  );
}
