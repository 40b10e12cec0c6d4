import { Hourglass } from "lucide";
import type { VNode } from "preact";
import { language, t } from "../i18n/i18n";
import type { ViewProps } from "../people/people";
import { Icon } from "../ui/Icon";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** A length of time in the largest unit that states it exactly. */
function lengthOf(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[3];
  return (seconds / size).toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long" });
}

export function Expiry({ view: { keepSeconds } }: ViewProps): VNode | null {
  if (!keepSeconds) return null;
  const date = new Date(Date.now() + keepSeconds * 1000).toLocaleDateString(language.value, { dateStyle: "long" });
  return (
    <p class="hint">
      <Icon of={Hourglass} /> {t("group.expiry", { time: lengthOf(keepSeconds), date })}
    </p>
  );
}
