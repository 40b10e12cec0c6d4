// Both ends of a request to move a seat to another device.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act, leave } from "../net/session";
import type { Claim } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { nameOf, seatOf, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { openSheets } from "../ui/Toast";
import { holdTaps } from "../ui/tapGuard";

function Asking({ view, player, text }: ViewProps & { player?: string; text: string }): VNode {
  return (
    <p class="asking grow">
      <Avatar face={seatOf(view, player)?.face} />
      {text}
    </p>
  );
}

/** The host's end: a banner, which does not interrupt a round, or a sheet when another sheet would hide that. */
export function SeatRequests({ view, claims }: ViewProps & { claims: Claim[] }): VNode {
  const newest = claims.at(-1)?.id;
  const [putOff, setPutOff] = useState<string>();
  useLayoutEffect(holdTaps, [newest]);
  const requests = claims.map(({ id, player }) => (
    <div key={id} class="notice row spread">
      <Asking view={view} player={player} text={t("claim.asks", { name: nameOf(view, player) })} />
      <Button onPress={() => act({ type: "approve", claim: id })}>{t("claim.approve")}</Button>
      <Button onPress={() => act({ type: "deny", claim: id })}>{t("claim.deny")}</Button>
    </div>
  ));
  return openSheets.value.length && putOff !== newest ? (
    <Sheet title={t("claim.title")} onClose={() => setPutOff(newest)}>
      {requests}
    </Sheet>
  ) : (
    <div class="stack">{requests}</div>
  );
}

/** The asking device's end, also for a newcomer who waits to be let in. Closing it withdraws the request. */
export function OwnRequest({ view, onWithdrawn }: ViewProps & { onWithdrawn: () => void }): VNode {
  const withdraw = (): Promise<void> => leave().then(onWithdrawn);
  const seat = seatOf(view, view.claiming);
  return (
    <Sheet title={t(seat ? "claim.title" : "admit.own")} onClose={withdraw}>
      <Asking
        view={view}
        player={seat?.id ?? view.host}
        text={seat ? t("claim.waiting", { name: seat.name }) : t("admit.waiting", { name: nameOf(view, view.host) })}
      />
      {!seatOf(view, view.host)?.present && <p class="hint">{t("claim.hostAway")}</p>}
      <Button onPress={withdraw}>{t("claim.withdraw")}</Button>
    </Sheet>
  );
}
