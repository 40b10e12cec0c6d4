import { Copy, Lock, Share2 } from "lucide";
import type { VNode } from "preact";
import { copy } from "../device/copy";
import { codeHidden } from "../device/hiddenCode";
import { t } from "../i18n/i18n";
import { served } from "../net/api";
import { current } from "../net/session";
import { aside } from "../play/aside";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";

const NetworkChoice = lazy(async () => (await import("./NetworkChoice")).NetworkChoice, ["reach"]);

export function Code({ code }: { code: string }): VNode | null {
  return codeHidden.value ? null : (
    <p class="room-code" role="img" translate={false} aria-label={t("invite.code", { code: [...code].join(" ") })}>
      {[...code].map((letter, i) => (
        <span key={`${i}${letter}`}>{letter}</span>
      ))}
    </p>
  );
}

/** The server gives an address when this page's own will not do, as localhost will not. */
export function linkTo(code: string): string {
  return new URL(code, served("invitations") || location.href).href;
}

/** Says so when the link does not work from everywhere. */
export function Scope(): VNode | null {
  const scope = served("scope");
  return scope ? <p class="scope">{t(scope === "network" ? "invite.onlyWifi" : "invite.onlyHere")}</p> : null;
}

interface ShareProps {
  code: string;
  text?: string;
  /** Sent before the link. */
  line?: string;
  look?: string;
}

/** Shares a room's link, or copies it where there is no Web Share. Without text, it is a round button. */
export function ShareButton({ code, text, line, look = text ? "main" : "round" }: ShareProps): VNode {
  const canShare = "share" in navigator;
  const share = (): void => void navigator.share({ text: line, url: linkTo(code) }).catch(() => undefined);
  return (
    <Button
      look={look}
      icon={canShare ? Share2 : Copy}
      label={text ? undefined : t(canShare ? "invite.share" : "invite.copy")}
      onPress={canShare ? share : () => copy(line ? `${line} ${linkTo(code)}` : linkTo(code))}
    >
      {text}
    </Button>
  );
}

export function Invite({ code, shareable = true }: { code: string; shareable?: boolean }): VNode {
  return current.value?.locked ? (
    <p class="notice locked">
      <Icon of={Lock} /> {aside("join.closed")}
    </p>
  ) : (
    <section class="invite panel">
      <img src={`api/v1/qr/${code}`} alt={t("invite.qr")} width="132" height="132" />
      <div class={shareable && served("scope") ? "stack scoped" : "stack"}>
        <Code code={code} />
        <p class="link" translate={false}>
          {linkTo(code).slice(0, -code.length)}
          <wbr />
          {code}
        </p>
        {shareable && <Scope />}
      </div>
      {shareable && <ShareButton code={code} />}
      {served("networks") && <NetworkChoice />}
    </section>
  );
}
