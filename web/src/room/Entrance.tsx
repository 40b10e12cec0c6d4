import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { forgetSeat, returnTo } from "../device/identity";
import { recall, remember } from "../device/storage";
import { current } from "../net/session";
import type { Refusal } from "../net/wire";
import { can } from "../people/people";
import { lazy } from "../ui/lazy";
import { Join } from "./Join";
import { Room } from "./Room";

const CardKeeper = lazy(async () => (await import("../cards/CardKeeper")).CardKeeper);
const OwnRequest = lazy(async () => (await import("./SeatRequests")).OwnRequest, ["seats"]);
const AskBeforeBack = lazy(async () => (await import("./Leaving")).AskBeforeBack, ["menus"]);

/** What this device needs in a room, whichever screen it shows. */
function DeviceTasks({ onWithdrawn }: { onWithdrawn: () => void }): VNode | undefined {
  const view = current.value;
  return (
    view && (
      <>
        {!!view.cardsRev && can(view, "lock") && <CardKeeper view={view} />}
        {view.claiming && <OwnRequest view={view} onWithdrawn={onWithdrawn} />}
        {view.oneDevice && <AskBeforeBack view={view} />}
      </>
    )
  );
}

/** A room's address: the way in, or for someone who is in already, the room. */
export function Entrance({ code }: { code: string }): VNode {
  const [token, setToken] = useState(() => returnTo(code));
  const [watching, setWatching] = useState(() => recall("watching", "sessionStorage") === code);
  const [farewell, setFarewell] = useState<Refusal>();

  const watch = (wanted: boolean): void => {
    remember("watching", wanted ? code : undefined, "sessionStorage");
    setWatching(wanted);
  };
  const out = (why?: Refusal): void => {
    if (!why || why.code === "bad_token" || why.code === "room_not_found") forgetSeat(token);
    setToken(undefined);
    watch(false);
    setFarewell(why);
  };

  return token || watching ? (
    <>
      <Room code={code} token={token} onOut={out} />
      <DeviceTasks onWithdrawn={out} />
    </>
  ) : (
    <Join code={code} farewell={farewell} onSeated={setToken} onWatch={() => watch(true)} />
  );
}
