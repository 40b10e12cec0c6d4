import { Copy } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";

interface LinkCardProps {
  url: string;
  /** The address and the name of its QR code. */
  qr: string;
  alt: string;
  children?: ComponentChildren;
}

/** A link to scan or to copy. */
export function LinkCard({ url, qr, alt, children }: LinkCardProps): VNode {
  const address = useRef<HTMLParagraphElement>(null);
  // Plain http has no clipboard API.
  const copy = (): void => {
    if (address.current) getSelection()?.selectAllChildren(address.current);
    if (document.execCommand("copy")) toast(t("invite.copied"));
  };
  return (
    <div class="link-card panel">
      <img src={qr} alt={alt} width="200" height="200" />
      {children}
      <p ref={address} class="link" translate={false}>
        {url}
      </p>
      <Button icon={Copy} onPress={copy}>
        {t("invite.copy")}
      </Button>
    </div>
  );
}
