import { BookOpen, History, LogOut, Tv, UserPlus } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { codeHidden, hideCode } from "../device/hiddenCode";
import { muted, setMuted } from "../device/sound";
import { GroupMenu } from "../group/GroupMenu";
import { GameTools } from "../hosting/GameTools";
import { RoomSwitches } from "../hosting/RoomSwitches";
import { t } from "../i18n/i18n";
import { LanguageSelect } from "../i18n/LanguageSelect";
import { pageOf } from "../modes/registry";
import { PeopleList } from "../people/PeopleList";
import { SitOutSwitch } from "../people/Person";
import { can, runsTheGame, seatOf, type ViewProps } from "../people/people";
import { bigScreenAddress } from "../screen/address";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { SureButton } from "../ui/SureButton";
import { Invitation } from "./Invitation";
import { LeaveSheet, leaveRoom } from "./Leaving";
import { RulesInPlay } from "./Modes";
import { RulesSheet } from "./sheets";
import { summaryOf } from "./summary";

const Retire = lazy(async () => (await import("../cards/Retire")).Retire, ["cards"]);

export function Menu({ view, onClose, onOut }: ViewProps & SheetProps & { onOut: () => void }): VNode {
  const [inner, setInner] = useState<"history" | "rules" | "leave">();
  const playing = view.phase !== "lobby" && view.phase !== "over";
  const own = !view.oneDevice && seatOf(view, view.you);

  if (inner === "rules") return <RulesSheet onClose={onClose} />;
  if (inner === "leave") return <LeaveSheet view={view} onClose={onClose} />;
  if (inner === "history") {
    const { Results } = pageOf(view.settings.mode);
    return (
      <Sheet title={t("menu.history")} onClose={onClose}>
        <Results view={view} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      {!view.you && !view.watchLink && !view.claiming && !view.oneDevice && !view.locked && (
        <Button look="main" icon={UserPlus} onPress={() => onOut()}>
          {t("menu.takeSeat")}
        </Button>
      )}
      {playing && (
        <div class="row spread">
          <Button icon={History} onPress={() => setInner("history")}>
            {t("menu.history")}
          </Button>
          <GameTools view={view} onDone={onClose} />
        </div>
      )}
      {playing && can(view, "retireCard") && <Retire view={view} />}
      <div>
        {own && can(view, "sitOut") && <SitOutSwitch player={own} />}
        {own && can(view, "lock") && <p class="hint">{t("desk.about")}</p>}
        <RoomSwitches view={view} />
        {!view.oneDevice && !view.watchLink && (
          <Switch label={t("code.hide")} on={codeHidden.value} onChange={hideCode} />
        )}
        <Switch label={t("menu.sound")} on={!muted.value} onChange={(on) => setMuted(!on)} />
      </div>
      {(view.phase !== "lobby" || runsTheGame(view)) && <Invitation view={view} />}
      <RulesInPlay view={view} text={summaryOf(view)} />
      <div class="row spread">
        <LanguageSelect />
        <Button icon={BookOpen} onPress={() => setInner("rules")}>
          {t("howToPlay")}
        </Button>
        <a class="button" href={bigScreenAddress(view)} target="_blank" rel="noopener">
          <Icon of={Tv} />
          {t("menu.bigScreen")}
        </a>
        {view.oneDevice ? (
          <Button icon={LogOut} onPress={() => setInner("leave")}>
            {t("menu.leave")}
          </Button>
        ) : (
          <SureButton icon={LogOut} text={t("menu.leave")} onPress={() => leaveRoom(view)} />
        )}
      </div>
      <GroupMenu view={view} />
      <PeopleList view={view} />
    </Sheet>
  );
}
