import { ChevronDown, Undo2 } from "lucide";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

/** Those who were removed or refused, the latest first. The list is closed at first, since it holds the rudest names. */
export function KeptOut({ view }: ViewProps): VNode | null {
  if (!view.barred) return null;
  return (
    <details class="kept-out">
      <summary>
        <span class="grow">{t("barred", { count: view.barred.length })}</span>
        <Icon of={ChevronDown} />
      </summary>
      <div class="stack">
        {[...view.barred].reverse().map(({ id, name }) => (
          <Button key={id} icon={Undo2} onPress={() => act({ type: "letBack", player: id })}>
            {t("barred.letBack", { name: name || t("someone") })}
          </Button>
        ))}
      </div>
    </details>
  );
}
