import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { can, type ViewProps } from "../people/people";
import { Roster } from "../people/Roster";
import { SureButton } from "../ui/SureButton";

/** The host's ways out when too few are here to play a round. */
export function Unblock({ view }: ViewProps): VNode {
  return (
    <>
      {view.settings.mode === "teams" && can(view, "move") && (
        <>
          <p class="hint">{t("unblock.move")}</p>
          <Roster view={view} />
        </>
      )}
      {can(view, "void") && <SureButton text={t("host.void")} onPress={() => act({ type: "void" })} />}
      <SureButton text={t("host.end")} onPress={() => act({ type: "end" })} />
    </>
  );
}
