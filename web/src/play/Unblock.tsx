import type { VNode } from "preact";
import { explain, t } from "../i18n/i18n";
import { act } from "../net/session";
import { can, nameOf, type ViewProps } from "../people/people";
import { Roster } from "../people/Roster";
import { SureButton } from "../ui/SureButton";

/** When too few are here to play a round: the host's ways out, and for the others who can use them. */
export function Unblock({ view }: ViewProps): VNode {
  const inTeams = view.players.some(({ team }) => team !== "group");
  return (
    <>
      {view.blocked && <p class="notice">{explain(view.blocked)}</p>}
      {can(view, "end") ? (
        <>
          {inTeams && can(view, "move") && (
            <>
              <p class="hint">{t("unblock.move")}</p>
              <Roster view={view} />
            </>
          )}
          {can(view, "void") && <SureButton text={t("host.void")} onPress={() => act({ type: "void" })} />}
          <SureButton text={t("host.end")} onPress={() => act({ type: "end" })} />
        </>
      ) : (
        <p class="hint">
          {t(inTeams && view.blocked ? "unblock.hostMoves" : "unblock.hostEnds", { name: nameOf(view, view.host) })}
        </p>
      )}
    </>
  );
}
