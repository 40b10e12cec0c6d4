import type { VNode } from "preact";
import { SafeRoom } from "../hosting/SafeRoom";
import { type Language, t } from "../i18n/i18n";
import { LANGUAGE_NAMES } from "../i18n/LanguageSelect";
import { configure, intended } from "../net/settings";
import { LANGUAGES, SETTING_VALUES, type Settings } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Choice } from "../ui/Choice";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { applies } from "./summary";

type Key = Exclude<keyof typeof SETTING_VALUES, "mode" | "language" | "guestCards" | "safe" | "approveClues">;

interface Wording<Value> {
  name: (value: Value) => string;
  hint?: (value: Value) => string;
}

/** The sheet shows settings in this order. A setting that is missing here does not compile. */
const WORDING: { [K in Key]: Wording<Settings[K]> } = {
  goal: { name: String },
  numberMax: { name: (max) => t("settings.range", { max }) },
  writing: { name: (way) => t(`writing.${way}`), hint: (way) => t(`writing.${way}.about`) },
  cluesEach: { name: (count) => `${count || t("cluesEach.auto")}`, hint: () => t("settings.cluesEach.about") },
  maxRounds: { name: (count) => `${count || t("maxRounds.all")}` },
  pace: { name: (pace) => t(`pace.${pace}`), hint: (pace) => t(`pace.${pace}.about`) },
  lockIn: { name: (kind) => t(`lockIn.${kind}`), hint: () => t("settings.lockIn.about") },
  suddenDeath: { name: (kind) => t(`suddenDeath.${kind}`), hint: (kind) => t(`suddenDeath.${kind}.about`) },
  clueRules: { name: (rules) => t(`referee.${rules}`), hint: (rules) => t(`referee.${rules}.about`) },
};

function Setting<K extends Key>({ view, of }: ViewProps & { of: K }): VNode {
  const { name, hint } = WORDING[of];
  const value = intended(view)[of];
  return (
    <Choice
      legend={t(`settings.${of as Key}`)}
      options={SETTING_VALUES[of] as readonly unknown[] as Settings[K][]}
      value={value}
      name={name}
      hint={hint?.(value)}
      onChange={(chosen) => configure({ [of]: chosen })}
    />
  );
}

export function LanguageChoice({ view }: ViewProps): VNode {
  return (
    <Choice
      legend={t("settings.language")}
      options={LANGUAGES}
      value={intended(view).language as Language}
      name={(tag) => LANGUAGE_NAMES[tag]}
      onChange={(language) => configure({ language })}
    />
  );
}

export function SettingsSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  return (
    <Sheet title={t("settings")} onClose={onClose}>
      <SafeRoom view={view} />
      {(Object.keys(WORDING) as Key[]).map((key) => applies(view, key) && <Setting key={key} view={view} of={key} />)}
      <LanguageChoice view={view} />
    </Sheet>
  );
}
