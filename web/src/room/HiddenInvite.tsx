import { Eye, EyeOff } from "lucide";
import type { VNode } from "preact";
import { hideCode } from "../device/hiddenCode";
import { t } from "../i18n/i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Scope, ShareButton } from "./Invite";

/** An invitation that can be passed on without appearing on the screen. */
export function HiddenInvite({ code }: { code: string }): VNode {
  return (
    <section class="invite panel hidden-code">
      <div>
        <p>
          <Icon of={EyeOff} /> {t("code.hidden")}
        </p>
        <Scope />
      </div>
      <Button look="round" icon={Eye} label={t("code.show")} onPress={() => hideCode(false)} />
      <ShareButton code={code} />
    </section>
  );
}
