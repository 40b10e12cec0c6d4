import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { linkTo } from "../room/Invite";

/** The watch link on a big screen. */
export function WatchInvite({ code, captioned }: { code: string; captioned?: boolean }): VNode {
  return (
    <section class="invite panel">
      <img src={`api/v1/qr/${code}`} alt={t("screen.watchQr")} width="132" height="132" />
      <div class="stack">
        {captioned && <b>{t("screen.scanToWatch")}</b>}
        <p class="link" translate={false}>
          {linkTo(code).slice(0, -code.length)}
          <wbr />
          {code}
        </p>
      </div>
    </section>
  );
}
