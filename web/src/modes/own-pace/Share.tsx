import type { VNode } from "preact";
import { codeHidden } from "../../device/hiddenCode";
import { t } from "../../i18n/i18n";
import { Who } from "../../play/Who";
import { linkTo, Scope, ShareButton } from "../../room/Invite";
import type { OwnPaceProps } from "./state";

/** A line and the room's link, as friends will see them, and the button that sends them. */
export function Share({ view, line, look = "" }: OwnPaceProps & { line: string; look?: string }): VNode {
  const text = t("share" in navigator ? "overview.share" : "overview.copy");
  return (
    <>
      <div class="message">
        <Who view={view} id={view.you} />
        <p>
          {line} {!codeHidden.value && <span translate={false}>{linkTo(view.code)}</span>}
        </p>
      </div>
      <ShareButton code={view.code} text={text} line={line} look={look} />
      <Scope />
    </>
  );
}
