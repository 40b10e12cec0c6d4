// @ts-nocheck: until wire.ts has faces and the new settings

import { BookOpen, Layers, Shuffle, SlidersHorizontal } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/i18n";
import { act } from "../net/session";
import { MODE_RULES } from "../net/wire";
import { can, nameOf, standInLine, type ViewProps } from "../people/people";
import { Roster } from "../people/Roster";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Invite, ShareButton } from "./Invite";
import { applies, clueRuleOf, ModeLabel, summaryOf } from "./Modes";

const HostChoices = lazy(async () => (await import("./HostChoices")).HostChoices, ["hosting"]);
const SettingsSheet = lazy(async () => (await import("./SettingsSheet")).SettingsSheet, ["menus"]);
export const RulesSheet = lazy(async () => (await import("../learn/HowToPlay")).RulesSheet, ["help", "practice"]);
const CardsSheet = lazy(async () => (await import("../cards/CardsSheet")).CardsSheet, ["cards", "menus"]);

/** The host's main button between games, or what everyone else waits for. */
export function StartButton({ view, text }: ViewProps & { text: string }): VNode {
  if (!can(view, "settings")) return <p class="waiting">{t("lobby.waiting", { name: nameOf(view, view.host) })}</p>;
  return (
    <Button look="main" off={!can(view, "start")} onPress={() => act({ type: "start" })}>
      {view.blocked ? explain(view.blocked) : text}
    </Button>
  );
}

/** What the host has chosen, as a guest reads it. */
function Chosen({ view }: ViewProps): VNode {
  const { mode, writing } = view.settings;
  return (
    <div class="chosen panel">
      <div class="mode">
        <ModeLabel mode={mode} />
      </div>
      <p class="hint">
        {applies(view, "writing") && writing === "atOnce" && `${t("lobby.atOnce")} · `}
        {summaryOf(view)}
      </p>
      <p class="hint">{clueRuleOf(view)}</p>
    </div>
  );
}

export function Lobby({ view }: ViewProps): VNode {
  const [sheet, setSheet] = useState<"settings" | "cards" | "rules">();
  const close = (): void => setSheet(undefined);
  const hosting = can(view, "settings");
  const { mode } = view.settings;
  const { teams, cards } = MODE_RULES[mode];
  const alone = view.players.length === 1;
  const inviting = hosting && alone && !can(view, "start") && !view.locked && !view.oneDevice;
  return (
    <div class={alone ? "lobby alone" : "lobby"} data-phase="lobby">
      <h1 class="visually-hidden">{t("lobby")}</h1>
      {!view.oneDevice && <Invite code={view.code} shareable={!inviting} />}
      <Roster view={view} />
      <div class="plan">
        {view.standInFor && <p class="hint">{standInLine(view)}</p>}
        {hosting ? <HostChoices view={view} /> : <Chosen view={view} />}
        <div class="row spread">
          {hosting ? (
            <Button icon={SlidersHorizontal} onPress={() => setSheet("settings")}>
              {t("settings")}
            </Button>
          ) : (
            <Button icon={BookOpen} onPress={() => setSheet("rules")}>
              {t("howToPlay")}
            </Button>
          )}
          {cards && can(view, "addCards") && (
            <Button icon={Layers} onPress={() => setSheet("cards")}>
              {t(hosting ? "cards" : "cards.addOne")}
            </Button>
          )}
          {teams && hosting && !alone && (
            <Button icon={Shuffle} onPress={() => act({ type: "shuffle" })}>
              {t("lobby.shuffle")}
            </Button>
          )}
        </div>
        {inviting ? (
          <ShareButton code={view.code} text={t("lobby.invite")} />
        ) : (
          <StartButton view={view} text={t("lobby.start", { mode: t(`mode.${mode}`) })} />
        )}
      </div>
      {sheet === "rules" && <RulesSheet onClose={close} />}
      {sheet === "settings" && hosting && <SettingsSheet view={view} onClose={close} />}
      {sheet === "cards" && can(view, "addCards") && <CardsSheet view={view} onClose={close} />}
    </div>
  );
}
