import { BookOpen, Layers, Shuffle, SlidersHorizontal } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/i18n";
import { pageOf } from "../modes/registry";
import { act } from "../net/session";
import type { State } from "../net/wire";
import { can, nameOf, type ViewProps } from "../people/people";
import { Roster } from "../people/Roster";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Invite } from "./Invite";
import { Modes } from "./Modes";

const SettingsSheet = lazy(async () => (await import("./SettingsSheet")).SettingsSheet, ["menus"]);
export const RulesSheet = lazy(async () => (await import("../learn/HowToPlay")).RulesSheet, ["help", "practice"]);
const CardsSheet = lazy(async () => (await import("../cards/CardsSheet")).CardsSheet, ["cards", "menus"]);

function summary({ settings, oneDevice }: State): string {
  const { mode, goal, suddenDeath, lockIn, numberMax } = settings;
  if (mode === "numbers") return t("settings.range", { max: numberMax });
  const race = [t("firstTo", { goal }), `${t("suddenDeath")}: ${t(`suddenDeath.${suddenDeath}`)}`];
  const locking = [`${t("settings.lockIn")}: ${t(`lockIn.${lockIn}`)}`];
  return [...(mode === "teams" ? race : []), ...(oneDevice ? [] : locking)].join(" · ");
}

/** The host's main button between games, or what everyone else waits for. */
export function StartButton({ view, text }: ViewProps & { text: string }): VNode {
  if (!can(view, "settings")) return <p class="waiting">{t("lobby.waiting", { name: nameOf(view, view.host) })}</p>;
  return (
    <Button look="main" off={!can(view, "start")} onPress={() => act({ type: "start" })}>
      {view.blocked ? explain(view.blocked) : text}
    </Button>
  );
}

export function Lobby({ view }: ViewProps): VNode {
  const [sheet, setSheet] = useState<"settings" | "cards" | "rules">();
  const close = (): void => setSheet(undefined);
  const hosting = can(view, "settings");
  const { mode } = view.settings;
  const better =
    view.blocked?.reason === "need_two_per_team" &&
    view.players.length > 1 &&
    view.suggested !== mode &&
    view.suggested;
  return (
    <div class="lobby" data-phase="lobby">
      <h1 class="visually-hidden">{t("lobby")}</h1>
      <div class="stack">
        {!view.oneDevice && <Invite code={view.code} />}
        <Roster view={view} />
      </div>
      <div class="stack">
        <Modes view={view} />
        <p class="hint">{summary(view)}</p>
        <div class="row spread">
          {hosting && (
            <Button icon={SlidersHorizontal} onPress={() => setSheet("settings")}>
              {t("settings")}
            </Button>
          )}
          {mode !== "numbers" && can(view, "addCards") && (
            <Button icon={Layers} onPress={() => setSheet("cards")}>
              {t(hosting ? "cards" : "cards.addOne")}
            </Button>
          )}
          {!hosting && (
            <Button icon={BookOpen} onPress={() => setSheet("rules")}>
              {t("howToPlay")}
            </Button>
          )}
          {mode === "teams" && hosting && (
            <Button icon={Shuffle} onPress={() => act({ type: "shuffle" })}>
              {t("lobby.shuffle")}
            </Button>
          )}
        </div>
      </div>
      <div class="dock stack">
        {hosting && better && (
          <Button icon={pageOf(better).icon} onPress={() => act({ type: "settings", settings: { mode: better } })}>
            {t("lobby.instead", { mode: t(`mode.${better}`) })}
          </Button>
        )}
        <StartButton view={view} text={t("lobby.start", { mode: t(`mode.${mode}`) })} />
      </div>
      {sheet === "rules" && <RulesSheet onClose={close} />}
      {sheet === "settings" && hosting && <SettingsSheet view={view} onClose={close} />}
      {sheet === "cards" && can(view, "addCards") && <CardsSheet view={view} onClose={close} />}
    </div>
  );
}
