import { Handshake, Hash, type IconNode, Layers, PartyPopper, Shuffle, SlidersHorizontal, Swords } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/i18n";
import { act } from "../net/session";
import { MODES, type Mode, type Settings } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Invite } from "./Invite";
import { can, nameOf, type ViewProps } from "./people";
import { Roster } from "./Roster";

const SettingsSheet = lazy(async () => (await import("./SettingsSheet")).SettingsSheet);
const CardsSheet = lazy(async () => (await import("../cards/CardsSheet")).CardsSheet);

export const MODE_ICONS: Record<Mode, IconNode> = { teams: Swords, coop: Handshake, party: PartyPopper, numbers: Hash };

export function Modes({ view }: ViewProps): VNode {
  const choosing = can(view, "settings");
  return (
    <div class="modes">
      {MODES.filter((mode) => choosing || mode === view.settings.mode).map((mode) => {
        const content = (
          <>
            <b>
              <Icon of={MODE_ICONS[mode]} />
              {t(`mode.${mode}`)}
            </b>
            <span>{t(`mode.${mode}.about`)}</span>
            <small>{t("mode.players", { count: mode === "teams" ? 4 : 2 })}</small>
            {choosing && mode === view.suggested && view.players.length > 1 && <mark>{t("mode.suggested")}</mark>}
          </>
        );
        return choosing ? (
          <Button
            key={mode}
            look="mode"
            pressed={mode === view.settings.mode}
            onPress={() => act({ type: "settings", settings: { mode } })}
          >
            {content}
          </Button>
        ) : (
          <div key={mode} class="mode panel">
            {content}
          </div>
        );
      })}
    </div>
  );
}

function summary({ mode, goal, suddenDeath, lockIn, numberMax }: Settings): string {
  if (mode === "numbers") return t("settings.range", { max: numberMax });
  const locking = `${t("settings.lockIn")}: ${t(`lockIn.${lockIn}`)}`;
  if (mode !== "teams") return locking;
  return [t("firstTo", { goal }), `${t("suddenDeath")}: ${t(`suddenDeath.${suddenDeath}`)}`, locking].join(" · ");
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
  const [sheet, setSheet] = useState<"settings" | "cards">();
  const close = (): void => setSheet(undefined);
  const hosting = can(view, "settings");
  const { mode } = view.settings;
  return (
    <div class="lobby" data-phase="lobby">
      <h1 class="visually-hidden">{t("lobby")}</h1>
      <div class="stack">
        {!view.oneDevice && <Invite code={view.code} />}
        <Roster view={view} />
      </div>
      <div class="stack">
        <Modes view={view} />
        <p class="hint">{summary(view.settings)}</p>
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
          {mode === "teams" && hosting && (
            <Button icon={Shuffle} onPress={() => act({ type: "shuffle" })}>
              {t("lobby.shuffle")}
            </Button>
          )}
        </div>
      </div>
      <div class="dock stack">
        <StartButton view={view} text={t("lobby.start", { mode: t(`mode.${mode}`) })} />
      </div>
      {sheet === "settings" && hosting && <SettingsSheet view={view} onClose={close} />}
      {sheet === "cards" && can(view, "addCards") && <CardsSheet view={view} onClose={close} />}
    </div>
  );
}
