import { t } from "../i18n/i18n";
import { MODE_RULES, type Settings, type State } from "../net/wire";

/** Whether a setting has any effect in the chosen mode. */
export function applies({ settings, oneDevice }: State, key: keyof Settings): boolean {
  const keys: string[] = [...MODE_RULES[settings.mode].settings, "clueRules", "safe"];
  // On one device, one tap locks the dial for everyone.
  return keys.includes(key) && !(oneDevice && key === "lockIn");
}

/** The settings that change the game most, in one line, which may be empty. */
export function summaryOf(view: State): string {
  const { goal, numberMax, lockIn, pace, safe } = view.settings;
  const parts: [keyof Settings, string][] = [
    ["safe", safe ? t("safe") : ""],
    ["goal", t("firstTo", { goal })],
    ["numberMax", t("settings.range", { max: numberMax })],
    ["lockIn", `${t("settings.lockIn")}: ${t(`lockIn.${lockIn}`)}`],
    ["pace", pace === "free" ? "" : `${t("settings.pace")}: ${t(`pace.${pace}`)}`],
  ];
  return parts.flatMap(([key, text]) => (text && applies(view, key) ? text : [])).join(" · ");
}
