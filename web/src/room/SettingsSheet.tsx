import type { VNode } from "preact";
import { type Language, t } from "../i18n/i18n";
import { LANGUAGE_NAMES } from "../i18n/LanguageSelect";
import { configure, intended } from "../net/settings";
import { LANGUAGES, SETTING_VALUES } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Choice } from "../ui/Choice";
import { Sheet, type SheetProps } from "../ui/Sheet";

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
  const settings = intended(view);
  return (
    <Sheet title={t("settings")} onClose={onClose}>
      {settings.mode === "teams" && (
        <>
          <Choice<number>
            legend={t("settings.goal")}
            options={SETTING_VALUES.goal}
            value={settings.goal}
            name={String}
            onChange={(goal) => configure({ goal })}
          />
          <Choice
            legend={t("suddenDeath")}
            options={SETTING_VALUES.suddenDeath}
            value={settings.suddenDeath}
            name={(kind) => t(`suddenDeath.${kind}`)}
            hint={t(`suddenDeath.${settings.suddenDeath}.about`)}
            onChange={(suddenDeath) => configure({ suddenDeath })}
          />
        </>
      )}
      {settings.mode === "numbers" && (
        <Choice<number>
          legend={t("mode.numbers")}
          options={SETTING_VALUES.numberMax}
          value={settings.numberMax}
          name={(max) => t("settings.range", { max })}
          onChange={(numberMax) => configure({ numberMax })}
        />
      )}
      {settings.mode !== "numbers" && !view.oneDevice && (
        <Choice
          legend={t("settings.lockIn")}
          options={SETTING_VALUES.lockIn}
          value={settings.lockIn}
          name={(kind) => t(`lockIn.${kind}`)}
          hint={t("settings.lockIn.about")}
          onChange={(lockIn) => configure({ lockIn })}
        />
      )}
      <Choice
        legend={t("settings.referee")}
        options={SETTING_VALUES.clueRules}
        value={settings.clueRules}
        name={(rules) => t(`referee.${rules}`)}
        hint={t(`referee.${settings.clueRules}.about`)}
        onChange={(clueRules) => configure({ clueRules })}
      />
      <LanguageChoice view={view} />
    </Sheet>
  );
}
