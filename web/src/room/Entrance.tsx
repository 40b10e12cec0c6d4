import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { forgetSeat, tokenFor } from "../device/identity";
import { recall, remember } from "../device/storage";
import type { Refusal } from "../net/wire";
import { Join } from "./Join";
import { Room } from "./Room";

/** A room's address: the way in, or for someone who is in already, the room. */
export function Entrance({ code }: { code: string }): VNode {
  const [token, setToken] = useState(() => tokenFor(code));
  const [watching, setWatching] = useState(() => recall("watching", "sessionStorage") === code);
  const [farewell, setFarewell] = useState<Refusal>();

  const watch = (wanted: boolean): void => {
    remember("watching", wanted ? code : undefined, "sessionStorage");
    setWatching(wanted);
  };
  const out = (why?: Refusal): void => {
    if (why?.code === "bad_token" || why?.code === "room_not_found") forgetSeat(token);
    setToken(undefined);
    watch(false);
    setFarewell(why);
  };

  return token || watching ? (
    <Room code={code} token={token} onOut={out} />
  ) : (
    <Join code={code} farewell={farewell} onSeated={setToken} onWatch={() => watch(true)} />
  );
}
