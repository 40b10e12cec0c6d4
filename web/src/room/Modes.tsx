import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { MODE_RULES, type Mode } from "../net/wire";
import type { ViewProps } from "../people/people";

/** A mode's name, and a line about it. */
export function ModeLabel({ mode, text }: { mode: Mode; text?: string }): VNode {
  return (
    <span class="grow">
      <b>{t(`mode.${mode}`)}</b> {text || t(`mode.${mode}.about`)}
    </span>
  );
}

/** The chosen mode, and what the referee expects of a clue. */
export function RulesInPlay({ view, text }: ViewProps & { text?: string }): VNode {
  const { mode, clueRules } = view.settings;
  return (
    <div class="plan-mode panel">
      <div class="mode">
        <ModeLabel mode={mode} text={text} />
      </div>
      <p class="hint">
        {t(MODE_RULES[mode].cards || clueRules === "off" ? `clueRule.${clueRules}` : "clueRule.noCard")}
      </p>
    </div>
  );
}
