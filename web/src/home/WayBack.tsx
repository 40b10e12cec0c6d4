import { Play } from "lucide";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { forgetSeat, seats } from "../device/identity";
import { t } from "../i18n/i18n";
import type { Door, Ticket } from "../net/wire";
import { Link } from "../ui/Button";
import { useFetched } from "../ui/useFetched";

// Shown before the server answers, so that the form below it does not jump.
function SeatLink({ seat: { code, token } }: { seat: Ticket }): VNode | null {
  const gone = useFetched<Door>(`rooms/${code}`)?.error?.code === "room_not_found";
  useEffect(() => {
    if (gone) forgetSeat(token);
  }, [gone, token]);
  return gone ? null : (
    <Link to={code} look="way-back" icon={Play}>
      {t("home.back", { code })}
    </Link>
  );
}

/** A link to the latest room in which this browser has a seat. */
export function WayBack(): VNode | null {
  const [seat] = seats();
  return seat ? <SeatLink key={seat.code} seat={seat} /> : null;
}
