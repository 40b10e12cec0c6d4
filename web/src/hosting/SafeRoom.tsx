import { Lightbulb } from "lucide";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { configure, intended } from "../net/settings";
import { MODE_RULES } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";

const CHILDRENS_DECKS = ["classic", "kids"];

/** The safe room's switch, and the choices that come with it. */
export function SafeRoom({ view }: ViewProps): VNode {
  const { safe, approveClues, decks, mode } = intended(view);
  const suggests = MODE_RULES[mode].cards && decks.some((id) => !CHILDRENS_DECKS.includes(id));
  return (
    <div class="safe-room panel">
      <Switch label={t("safe")} on={!!safe} onChange={(on) => configure({ safe: on })} />
      <p class="hint">{t("safe.about")}</p>
      {safe && !view.oneDevice && (
        <Switch label={t("safe.approve")} on={!!approveClues} onChange={(on) => configure({ approveClues: on })} />
      )}
      {safe && suggests && (
        <Button look="suggestion" icon={Lightbulb} onPress={() => configure({ decks: CHILDRENS_DECKS })}>
          {t("safe.decks")}
        </Button>
      )}
    </div>
  );
}
