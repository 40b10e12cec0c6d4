import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { obtain } from "../home/tickets";
import { explain, t } from "../i18n/i18n";
import type { Refusal, Seat } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { Code } from "../room/Invite";
import { Button } from "../ui/Button";
import { Page, Problem } from "../ui/Page";
import { readOwnDoor } from "./doors";
import { seatSecret } from "./seatSecret";

function forgetSecret(): void {
  seatSecret.value = undefined;
}

/** What a seat link opens. It seats this device, and then makes way for the room. */
export function SeatArrival({ code, secret }: { code: string; secret: string }): VNode {
  const [refusal, setRefusal] = useState<Refusal>();
  // A browser holds one seat in a room, so the link would cost it this one.
  const [held, setHeld] = useState<Seat>();

  const spend = async (): Promise<void> => {
    const { error } = await obtain(`rooms/${code}/devices`, { secret });
    if (error) setRefusal(error);
    else forgetSecret();
  };
  const arrive = async (): Promise<void> => {
    const { value: door, error } = await readOwnDoor(code);
    if (error?.code === "room_not_found") return forgetSecret();
    const seat = door?.players.find((player) => player.id === door.you);
    setHeld(seat);
    setRefusal(error);
    if (door && !seat) await spend();
  };
  useEffect(() => {
    void arrive();
    return () => void (seatSecret.peek() === secret && forgetSecret());
  }, []);

  const spent = refusal?.reason === "link_expired";
  return (
    <Page look="narrow stack centred">
      <h1>{t(refusal || held ? "arrival.title" : "connection.connecting")}</h1>
      <Code code={code} />
      <Problem text={refusal && explain(refusal)} />
      {held ? (
        <>
          <p class="asking">
            <Avatar face={held.face} /> {t("arrival.held", { name: held.name })}
          </p>
          <Button look="main" onPress={forgetSecret}>
            {t("arrival.stay", { name: held.name })}
          </Button>
          {!spent && <Button onPress={spend}>{t("arrival.switch")}</Button>}
        </>
      ) : (
        refusal && (
          <Button look="main" onPress={spent ? forgetSecret : arrive}>
            {t(spent ? "arrival.join" : "arrival.retry")}
          </Button>
        )
      )}
    </Page>
  );
}
