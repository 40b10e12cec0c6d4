import type { VNode } from "preact";
import { codeHidden } from "../device/hiddenCode";
import type { ViewProps } from "../people/people";
import { lazy } from "../ui/lazy";
import { Invite } from "./Invite";

const HiddenInvite = lazy(async () => (await import("./HiddenInvite")).HiddenInvite, ["control"]);

/** The way into a room, where there is one to show. */
export function Invitation({ view }: ViewProps): VNode | null {
  if (view.oneDevice || view.watchLink) return null;
  return codeHidden.value && !view.locked ? <HiddenInvite code={view.code} /> : <Invite code={view.code} />;
}
