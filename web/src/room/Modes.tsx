import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { pageOf } from "../modes/registry";
import { act } from "../net/session";
import { MODES } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

export function Modes({ view }: ViewProps): VNode {
  const choosing = can(view, "settings");
  return (
    <div class="modes">
      {MODES.filter((mode) => choosing || mode === view.settings.mode).map((mode) => {
        const content = (
          <>
            <b>
              <Icon of={pageOf(mode).icon} />
              {t(`mode.${mode}`)}
            </b>
            <span>{t(`mode.${mode}.about`)}</span>
            <small>{t("mode.players", { count: mode === "teams" ? 4 : 2 })}</small>
            {choosing && mode === view.suggested && view.players.length > 1 && <mark>{t("mode.suggested")}</mark>}
          </>
        );
        return choosing ? (
          <Button
            key={mode}
            look="mode"
            pressed={mode === view.settings.mode}
            onPress={() => act({ type: "settings", settings: { mode } })}
          >
            {content}
          </Button>
        ) : (
          <div key={mode} class="mode panel">
            {content}
          </div>
        );
      })}
    </div>
  );
}
