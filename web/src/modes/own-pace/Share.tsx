import { Copy, Share2 } from "lucide";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { served } from "../../net/api";
import { Who } from "../../play/Who";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import type { OwnPaceProps } from "./state";

/** A line and the room's link, as friends will see them, and the button that sends them. */
export function Share({ view, line, look }: OwnPaceProps & { line: string; look?: string }): VNode {
  const shown = useRef<HTMLParagraphElement>(null);
  const url = new URL(view.code, served("site") ?? location.href).href;
  const canShare = "share" in navigator;
  // Plain http has neither Web Share nor the clipboard API.
  const copy = (): void => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    if (document.execCommand("copy")) toast(t("overview.copied"));
  };
  const share = (): void => void navigator.share({ text: line, url }).catch(() => undefined);
  return (
    <>
      <div class="message">
        <Who view={view} id={view.you} />
        <p ref={shown}>
          {line} <span translate={false}>{url}</span>
        </p>
      </div>
      <Button look={look} icon={canShare ? Share2 : Copy} onPress={canShare ? share : copy}>
        {t(canShare ? "overview.share" : "overview.copy")}
      </Button>
    </>
  );
}
