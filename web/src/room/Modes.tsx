// @ts-nocheck: until wire.ts has faces and the new settings

import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { pageOf } from "../modes/registry";
import { MODE_RULES, type Mode, type Settings, type State } from "../net/wire";
import { Icon } from "../ui/Icon";

/** Whether a setting has any effect in the chosen mode. */
export function applies({ settings, oneDevice }: State, key: keyof Settings): boolean {
  const keys: string[] = [...MODE_RULES[settings.mode].settings, "clueRules"];
  // On one device, one tap locks the dial for everyone.
  return keys.includes(key) && !(oneDevice && key === "lockIn");
}

/** The settings that change the game most, in one line. */
export function summaryOf(view: State): string {
  const { goal, numberMax, lockIn, pace } = view.settings;
  const parts: [keyof Settings, string | false][] = [
    ["goal", t("firstTo", { goal })],
    ["numberMax", t("settings.range", { max: numberMax })],
    ["lockIn", `${t("settings.lockIn")}: ${t(`lockIn.${lockIn}`)}`],
    ["pace", `${t("settings.pace")}: ${t(`pace.${pace}`)}`],
  ];
  return parts.flatMap(([key, text]) => (applies(view, key) ? text : [])).join(" · ");
}

/** What the referee expects of a clue. */
export function clueRuleOf({ settings: { mode, clueRules } }: State): string {
  return t(MODE_RULES[mode].cards || clueRules === "off" ? `clueRule.${clueRules}` : "clueRule.noCard");
}

/** The inside of a mode's card: its icon, its name and a line about it. */
export function ModeLabel({ mode, text }: { mode: Mode; text?: string }): VNode {
  return (
    <>
      <Icon of={pageOf(mode).icon} />
      <span class="grow">
        <b>{t(`mode.${mode}`)}</b> {text || t(`mode.${mode}.about`)}
      </span>
    </>
  );
}
