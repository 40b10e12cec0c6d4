import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { nameOf, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Prompt } from "./Prompt";
import { Who } from "./Who";

/**
 * Covers the game until one device has reached the right hands. Its button is
 * in the middle, away from the buttons before and after it, so a second tap hits nothing.
 */
export function HandOver({ view, to, onTake }: ViewProps & { to: string; onTake: () => void }): VNode {
  const name = nameOf(view, to);
  return (
    <div class="hand-over">
      <Prompt view={view} words={[t("handover", { name }), t("handover.how")]} />
      <Who view={view} id={to} />
      <Button look="main" onPress={onTake}>
        {t("iAm", { name })}
      </Button>
    </div>
  );
}
