import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { MODE_RULES } from "../net/wire";
import { can, standInLine, type ViewProps } from "../people/people";
import { Roster } from "../people/Roster";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Invitation } from "./Invitation";
import { RulesInPlay } from "./Modes";
import { StartButton } from "./StartButton";
import { CardsSheet, RulesSheet } from "./sheets";

const HostPlan = lazy(async () => (await import("./HostPlan")).HostPlan, ["hosting", "menus", "refusals"]);

/** What the host has chosen, as a guest reads it. */
function GuestPlan({ view }: ViewProps): VNode {
  const [sheet, setSheet] = useState<"card" | "rules">();
  const close = (): void => setSheet(undefined);
  const addsCards = MODE_RULES[view.settings.mode].cards && can(view, "addCards");
  return (
    <>
      <RulesInPlay view={view} />
      <div class="row spread">
        <Button onPress={() => setSheet("rules")}>{t("howToPlay")}</Button>
        {addsCards && <Button onPress={() => setSheet("card")}>{t("cards.addOne")}</Button>}
      </div>
      <StartButton view={view} />
      {sheet === "rules" && <RulesSheet onClose={close} />}
      {sheet === "card" && addsCards && <CardsSheet view={view} onClose={close} />}
    </>
  );
}

export function Lobby({ view }: ViewProps): VNode {
  return (
    <div class={view.players.length > 1 ? "lobby" : "lobby alone"} data-phase="lobby">
      <h1 class="visually-hidden">{t("lobby")}</h1>
      <Invitation view={view} />
      <Roster view={view} />
      <div class="plan">
        {view.standInFor && <p class="hint">{standInLine(view)}</p>}
        {can(view, "settings") ? <HostPlan view={view} /> : <GuestPlan view={view} />}
      </div>
    </div>
  );
}
