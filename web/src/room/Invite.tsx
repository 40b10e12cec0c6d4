import { Copy, Share2 } from "lucide";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { served } from "../net/api";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";

export function Code({ code }: { code: string }): VNode {
  return (
    <p class="room-code" role="img" aria-label={t("invite.code", { code: [...code].join(" ") })}>
      {[...code].map((letter, i) => (
        <span key={`${i}${letter}`}>{letter}</span>
      ))}
    </p>
  );
}

/** The server gives the address, because this page's own may be localhost. */
function linkTo(code: string): string {
  return new URL(code, served("site") ?? location.href).href;
}

export function Invite({ code, shareable = true }: { code: string; shareable?: boolean }): VNode {
  const link = linkTo(code);
  const shown = useRef<HTMLParagraphElement>(null);
  const canShare = "share" in navigator;

  // Plain http has neither Web Share nor the clipboard API.
  const copy = (): void => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    if (document.execCommand("copy")) toast(t("invite.copied"));
  };
  const share = (): void => void navigator.share({ url: link }).catch(() => undefined);

  return (
    <section class="invite panel">
      <img src={`api/v1/qr/${code}`} alt={t("invite.qr")} width="132" height="132" />
      <div class="stack">
        <Code code={code} />
        <p ref={shown} class="link">
          {link}
        </p>
        {shareable && (
          <Button icon={canShare ? Share2 : Copy} onPress={canShare ? share : copy}>
            {t(canShare ? "invite.share" : "invite.copy")}
          </Button>
        )}
      </div>
    </section>
  );
}
