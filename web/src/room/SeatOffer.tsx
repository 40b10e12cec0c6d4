// The ways in for someone who has a seat on another device.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import type { Seat } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { Button } from "../ui/Button";

interface ClaimProps {
  onClaim: (player: string) => Promise<void>;
}

/** Asks for a seat as soon as its old device counts as away, since the server refuses until then. */
function Claiming({ seat, onClaim, onEnd }: ClaimProps & { seat: Seat; onEnd: () => void }): VNode {
  useEffect(() => {
    if (!seat.present) void onClaim(seat.id).then(onEnd);
  }, [seat.present]);
  return (
    <div class="stack">
      <p class="notice" role="status">
        {seat.present ? t("seat.inUse", { name: seat.name }) : t("connection.sending")}
      </p>
      {seat.present && <Button onPress={onEnd}>{t("seat.stop")}</Button>}
    </div>
  );
}

/** For a name that a seat has already. Without onJoin, a second person of that name cannot join. */
export function SeatOffer({ seat, onClaim, onJoin }: ClaimProps & { seat: Seat; onJoin?: () => unknown }): VNode {
  const [wanted, setWanted] = useState(false);
  const { name, face } = seat;
  if (wanted) return <Claiming seat={seat} onClaim={onClaim} onEnd={() => setWanted(false)} />;
  return (
    <div class="stack panel">
      <p class="asking" role="alert">
        <Avatar face={face} />
        {t("seat.yours", { name })}
      </p>
      <Button look="main" onPress={() => setWanted(true)}>
        {t("seat.retake", { name })}
      </Button>
      {onJoin && <Button onPress={onJoin}>{t("seat.namesake", { name })}</Button>}
    </div>
  );
}

export function SeatList({ seats, onClaim }: ClaimProps & { seats: Seat[] }): VNode {
  const [wanted, setWanted] = useState<string>();
  const seat = seats.find(({ id }) => id === wanted);
  if (seat) return <Claiming seat={seat} onClaim={onClaim} onEnd={() => setWanted(undefined)} />;
  return (
    <div class="stack">
      <p class="hint">{t("seat.pick")}</p>
      <div class="row spread seat-list">
        {seats.map(({ id, name, face }) => (
          <Button key={id} onPress={() => setWanted(id)}>
            <Avatar face={face} />
            {t("iAm", { name })}
          </Button>
        ))}
      </div>
    </div>
  );
}
