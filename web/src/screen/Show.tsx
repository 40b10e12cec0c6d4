import { LogOut } from "lucide";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { codeHidden } from "../device/hiddenCode";
import { t } from "../i18n/i18n";
import { current } from "../net/session";
import type { Refusal } from "../net/wire";
import { useRoom } from "../room/useRoom";
import { Button } from "../ui/Button";
import { setAddress } from "./address";
import { Tv } from "./Tv";

/** One room on the big screen. It is a watcher, so it is never sent a secret. */
export function Show({ code, onOut }: { code: string; onOut: (why?: Refusal) => void }): VNode {
  useRoom(code, undefined, onOut, true);
  const hidden = codeHidden.value;
  useEffect(() => setAddress(code, hidden), [hidden]);
  const leave = <Button look="round quiet" icon={LogOut} label={t("screen.leave")} onPress={() => onOut()} />;
  return <Tv view={current.value} tools={leave} />;
}
