import { Layers, Shuffle, SlidersHorizontal } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { MODE_RULES } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { ShareButton } from "./Invite";
import { ModeChoice } from "./ModeChoice";
import { StartButton } from "./StartButton";
import { CardsSheet } from "./sheets";

const SettingsSheet = lazy(async () => (await import("./SettingsSheet")).SettingsSheet, ["menus", "safe"]);

/** The host's part of the lobby. Guests never load it. */
export function HostPlan({ view }: ViewProps): VNode {
  const [sheet, setSheet] = useState<"settings" | "cards">();
  const close = (): void => setSheet(undefined);
  const { mode } = view.settings;
  const { teams, cards, overDays } = MODE_RULES[mode];
  const alone = view.players.length === 1;
  const inviting = alone && !view.locked && !view.oneDevice;
  return (
    <>
      {inviting && <p class="hint">{t(overDays ? "lobby.startAlone" : "lobby.alone")}</p>}
      <ModeChoice view={view} />
      <div class="row spread">
        <Button icon={SlidersHorizontal} onPress={() => setSheet("settings")}>
          {t("settings")}
        </Button>
        {cards && (
          <Button icon={Layers} onPress={() => setSheet("cards")}>
            {t("cards")}
          </Button>
        )}
        {teams && !alone && (
          <Button icon={Shuffle} onPress={() => act({ type: "shuffle" })}>
            {t("lobby.shuffle")}
          </Button>
        )}
      </div>
      {inviting && !can(view, "start") ? (
        <ShareButton code={view.code} text={t("lobby.invite")} />
      ) : (
        <StartButton view={view} text={t("lobby.start", { mode: t(`mode.${mode}`) })} />
      )}
      {sheet === "settings" && <SettingsSheet view={view} onClose={close} />}
      {sheet === "cards" && <CardsSheet view={view} onClose={close} />}
    </>
  );
}
