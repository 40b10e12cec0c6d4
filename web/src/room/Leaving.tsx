import { LogOut } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { forgetSeat, tokenFor } from "../device/identity";
import { remember } from "../device/storage";
import { t } from "../i18n/i18n";
import { leave } from "../net/session";
import type { State } from "../net/wire";
import type { ViewProps } from "../people/people";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { toast } from "../ui/Toast";
import { useBack } from "../ui/useBack";

/** Goes home at once, even offline. A seat that the server may still hold stays this browser's. */
export async function leaveRoom({ you, code }: State): Promise<void> {
  if (you && !(await leave())) toast(t("leave.seatKept"));
  else forgetSeat(tokenFor(code));
  remember("watching", undefined, "sessionStorage");
  go("");
}

/** On one device, leaving takes every player with it. */
export function LeaveSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  return (
    <Sheet title={t("menu.leave")} onClose={onClose}>
      <p>{t("leave.endsGame")}</p>
      <Button look="main" onPress={onClose}>
        {t("leave.stay")}
      </Button>
      <Button onPress={() => go("")}>{t("leave.later")}</Button>
      <Button look="danger" icon={LogOut} onPress={() => leaveRoom(view)}>
        {t("leave.end")}
      </Button>
    </Sheet>
  );
}

export function AskBeforeBack({ view }: ViewProps): VNode | null {
  const [asking, setAsking] = useState(false);
  useBack(() => setAsking(true));
  return asking ? <LeaveSheet view={view} onClose={() => setAsking(false)} /> : null;
}
