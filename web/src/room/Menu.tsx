import { Ban, BookOpen, Flag, History, LogOut, SkipForward, Tv, UserPlus } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { forgetSeat, tokenFor } from "../device/identity";
import { muted, setMuted } from "../device/sound";
import { t } from "../i18n/i18n";
import { LanguageSelect } from "../i18n/LanguageSelect";
import { act } from "../net/session";
import type { Move } from "../net/wire";
import { PeopleList } from "../people/PeopleList";
import { can, type ViewProps } from "../people/people";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { SureButton } from "../ui/SureButton";
import { Invite } from "./Invite";
import { RulesSheet } from "./Lobby";

const Recap = lazy(async () => (await import("../recap/Recap")).Recap, ["results", "numbers"]);

export function Menu({ view, onClose, onOut }: ViewProps & SheetProps & { onOut: () => void }): VNode {
  const [inner, setInner] = useState<"history" | "rules">();
  const playing = view.phase !== "lobby" && view.phase !== "over";
  const move = (type: Move) => async (): Promise<void> => {
    if (!(await act({ type }))) onClose();
  };
  const leave = async (): Promise<void> => {
    if (view.you && (await act({ type: "leave" }))) return;
    forgetSeat(tokenFor(view.code));
    onOut();
    go("");
  };

  if (inner === "rules") return <RulesSheet onClose={onClose} />;
  if (inner === "history") {
    return (
      <Sheet title={t("menu.history")} onClose={onClose}>
        <Recap view={view} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      {!view.you && !view.claiming && !view.oneDevice && (
        <Button look="main" icon={UserPlus} onPress={() => onOut()}>
          {t("menu.takeSeat")}
        </Button>
      )}
      {playing && (
        <div class="row spread">
          <Button icon={History} onPress={() => setInner("history")}>
            {t("menu.history")}
          </Button>
          {can(view, "pass") && <SureButton icon={SkipForward} text={t("passTurn")} onPress={move("pass")} />}
          {can(view, "void") && <SureButton icon={Ban} text={t("host.void")} onPress={move("void")} />}
          {can(view, "end") && <SureButton icon={Flag} text={t("host.end")} onPress={move("end")} />}
        </div>
      )}
      <PeopleList view={view} />
      {view.phase !== "lobby" && !view.oneDevice && <Invite code={view.code} />}
      <div>
        {can(view, "lock") && !view.oneDevice && (
          <>
            <Switch label={t("host.lock")} on={!!view.locked} onChange={(on) => act({ type: "lock", on })} />
            <Switch label={t("chat")} on={!view.chatOff} onChange={(on) => act({ type: "allowChat", on })} />
          </>
        )}
        <Switch label={t("menu.sound")} on={!muted.value} onChange={(on) => setMuted(!on)} />
      </div>
      <div class="row spread">
        <LanguageSelect />
        <Button icon={BookOpen} onPress={() => setInner("rules")}>
          {t("howToPlay")}
        </Button>
        <a class="button" href={`screen#${view.code}`} target="_blank" rel="noopener">
          <Icon of={Tv} />
          {t("bigScreen")}
        </a>
        <SureButton icon={LogOut} text={t("menu.leave")} onPress={leave} />
      </div>
    </Sheet>
  );
}
