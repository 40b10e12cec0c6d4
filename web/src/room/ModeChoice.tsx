import { ChevronDown, Lightbulb } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { LOOKS, WANTS } from "../modes/looks";
import { configure, intended } from "../net/settings";
import { MODE_RULES, MODES, type Mode, type Seat, type State } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { ModeLabel } from "./Modes";
import { applies, summaryOf } from "./summary";

/** With more guessers than this on one dial, waiting for every one of them is slow. */
const FEW_GUESSERS = 6;

function playing(view: State): Seat[] {
  return view.players.filter(({ present, out }) => present && !out);
}

/** Writing at once saves no time on one device, which is passed round anyway. */
function pickMode(view: State, mode: Mode): void {
  const keys: readonly string[] = MODE_RULES[mode].settings;
  const writes = keys.includes("writing") && !view.oneDevice && mode !== view.settings.mode;
  configure(writes ? { mode, writing: "atOnce" } : { mode });
}

function ModePicker({ view, onClose }: ViewProps & SheetProps): VNode {
  const pick = (mode: Mode): void => {
    pickMode(view, mode);
    onClose();
  };
  return (
    <Sheet title={t("mode.pick")} onClose={onClose}>
      {WANTS.filter((want) => !(view.oneDevice && want === "overDays")).map((want) => (
        <section key={want} class="want">
          <h3>{t(`want.${want}`)}</h3>
          {MODES.filter((mode) => LOOKS[mode].want === want).map((mode) => (
            <Button key={mode} look="mode" pressed={mode === view.settings.mode} onPress={() => pick(mode)}>
              <Icon of={LOOKS[mode].icon} />
              <ModeLabel mode={mode} />
              <small>
                {mode === view.suggested && playing(view).length > 1 && <mark>{t("mode.suggested")}</mark>}{" "}
                {MODE_RULES[mode].overDays ? t("mode.alone") : t("mode.players", { count: MODE_RULES[mode].fewest })}
              </small>
            </Button>
          ))}
        </section>
      ))}
    </Sheet>
  );
}

/** One change that would suit this many players. */
function Suggestion({ view }: ViewProps): VNode | null {
  const { mode, lockIn } = view.settings;
  const { suggested } = view;
  const players = playing(view);
  if (suggested && players.length < MODE_RULES[mode].fewest && players.length >= MODE_RULES[suggested].fewest) {
    return (
      <Button look="suggestion" icon={Lightbulb} onPress={() => pickMode(view, suggested)}>
        {t("lobby.instead", { count: players.length, mode: t(`mode.${suggested}`) })}
      </Button>
    );
  }
  // One player of the team is the psychic.
  const crowded = players.some(({ team }) => players.filter((other) => other.team === team).length - 1 > FEW_GUESSERS);
  return crowded && lockIn === "all" && applies(view, "lockIn") ? (
    <Button look="suggestion" icon={Lightbulb} onPress={() => configure({ lockIn: "most" })}>
      {t("lobby.most")}
    </Button>
  ) : null;
}

/** The chosen mode, which opens the picker, and the settings that are worth changing with it. */
export function ModeChoice({ view }: ViewProps): VNode {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <div class="plan-mode panel">
        <Button look="mode quiet" onPress={() => setPicking(true)}>
          <span class="visually-hidden">{t("mode.change")}</span>
          <Icon of={LOOKS[view.settings.mode].icon} />
          <ModeLabel mode={view.settings.mode} text={summaryOf(view)} />
          <Icon of={ChevronDown} />
        </Button>
        {applies(view, "writing") && (
          <Switch
            label={t("lobby.atOnce")}
            on={intended(view).writing === "atOnce"}
            onChange={(on) => configure({ writing: on ? "atOnce" : "inTurn" })}
          />
        )}
      </div>
      <Suggestion view={view} />
      {picking && <ModePicker view={view} onClose={() => setPicking(false)} />}
    </>
  );
}
