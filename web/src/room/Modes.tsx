import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { pageOf } from "../modes/registry";
import { MODE_RULES, type Mode, type State } from "../net/wire";
import { Icon } from "../ui/Icon";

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
