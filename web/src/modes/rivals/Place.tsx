import { computed, type ReadonlySignal } from "@preact/signals";
import { Check, MapPin } from "lucide";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { act } from "../../net/session";
import { MIDDLE } from "../../net/wire";
import { msLeft } from "../../play/Timer";
import { Button } from "../../ui/Button";
import type { RivalsProps } from "./state";

const LAST_CALL_MS = 1200;

/** The button that places a private needle. `moved` is where the player has turned it, if they have. */
export function Place({ view, moved }: RivalsProps & { moved: ReadonlySignal<number | undefined> }): VNode {
  const { number, own, timer } = view.round;
  const place = (): Promise<unknown> =>
    act({
      type: "place",
      round: number,
      pos: moved.peek() ?? MIDDLE,
      player: view.oneDevice ? view.you : undefined,
    });

  // A needle that was turned but not placed is placed just before time runs out, so that it is not lost.
  useEffect(() => {
    if (!timer || view.clockStopped) return;
    const lastCall = setTimeout(
      () => moved.peek() !== undefined && moved.peek() !== own && place(),
      msLeft(timer) - LAST_CALL_MS,
    );
    return () => clearTimeout(lastCall);
  }, [timer]);

  const placed = useMemo(() => computed(() => (moved.value ?? MIDDLE) === own), [own, moved]).value;
  return (
    <Button look="main" icon={placed ? Check : MapPin} off={placed} onPress={place}>
      {t(placed ? "rivals.placed" : own === undefined ? "rivals.place" : "rivals.placeAgain")}
    </Button>
  );
}
