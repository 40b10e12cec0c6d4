import { RefreshCw, Timer } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tokenFor } from "../device/identity";
import { explain, t } from "../i18n/i18n";
import { type Result, request } from "../net/api";
import type { SeatLink } from "../net/wire";
import { nameOf, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Page";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { LinkCard } from "./LinkCard";

// By the wall clock, which goes on while a phone sleeps.
function useSecondsLeft(seconds: number): number {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const end = Date.now() + seconds * 1000;
    const timer = setInterval(() => setLeft(Math.max(0, Math.round((end - Date.now()) / 1000))), 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return left;
}

function ShownLink({ link }: { link: SeatLink }): VNode {
  const left = useSecondsLeft(link.seconds);
  const [qr] = useState(() => URL.createObjectURL(new Blob([link.qr], { type: "image/svg+xml" })));
  useEffect(() => () => URL.revokeObjectURL(qr), [qr]);
  if (!left) return <Problem text={t("seatLink.expired")} />;
  const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  return (
    <LinkCard url={link.url} qr={qr} alt={t("seatLink.qr")}>
      <p role="timer">
        <Icon of={Timer} /> {t("seatLink.left", { time })}
      </p>
    </LinkCard>
  );
}

/** Shows a link that seats this player's other device. */
export function SeatLinkSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  const [link, setLink] = useState<Result<SeatLink>>();
  const renew = async (): Promise<void> => {
    const headers = { Authorization: `Bearer ${tokenFor(view.code)}`, "Content-Type": "application/json" };
    setLink(await request(`rooms/${view.code}/links`, { method: "POST", headers, body: "{}" }));
  };
  useEffect(() => void renew(), []);
  return (
    <Sheet title={t("seatLink")} onClose={onClose}>
      <p>{t("seatLink.about", { name: nameOf(view, view.you) })}</p>
      <Problem text={link?.error && explain(link.error)} />
      {link?.value && <ShownLink key={link.value.secret} link={link.value} />}
      {link && (
        <Button icon={RefreshCw} onPress={renew}>
          {t("seatLink.renew")}
        </Button>
      )}
    </Sheet>
  );
}
