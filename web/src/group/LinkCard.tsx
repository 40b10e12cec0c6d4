import { Copy } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { copy } from "../device/copy";
import { t } from "../i18n/i18n";
import { Scope } from "../room/Invite";
import { Button } from "../ui/Button";

interface LinkCardProps {
  url: string;
  /** The address and the name of its QR code. */
  qr: string;
  alt: string;
  children?: ComponentChildren;
}

/** A link to scan or to copy. */
export function LinkCard({ url, qr, alt, children }: LinkCardProps): VNode {
  return (
    <div class="link-card panel">
      <img src={qr} alt={alt} width="200" height="200" />
      {children}
      <p class="link" translate={false}>
        {url}
      </p>
      <Scope />
      <Button icon={Copy} onPress={() => copy(url)}>
        {t("invite.copy")}
      </Button>
    </div>
  );
}
