import { Users } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { stepOf } from "../net/session";
import { PeopleList } from "../people/PeopleList";
import { can, type ViewProps } from "../people/people";
import { Next } from "../play/Next";
import { TimerButtons } from "../play/Timer";
import { PlayAgain } from "../room/Game";
import { HostPlan } from "../room/HostPlan";
import { Tv } from "../screen/Tv";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { GameTools } from "./GameTools";
import { RoomSwitches } from "./RoomSwitches";

function Moves({ view }: ViewProps): VNode {
  if (view.phase === "lobby") return <HostPlan view={view} />;
  if (view.phase === "over") return <PlayAgain view={view} />;
  const { last, then } = (view.round ?? {}) as { last?: boolean; then?: string };
  return (
    <>
      <GameTools view={view} />
      {can(view, "timer") && <TimerButtons key={stepOf(view)} />}
      {can(view, "next") && <Next view={view} last={last || then === "over"} />}
    </>
  );
}

interface HostDeskProps extends ViewProps {
  /** The top bar's buttons. */
  tools: ComponentChildren;
  /** The sheets that they open. */
  children: ComponentChildren;
}

/** For a host who sits out: the big screen, with the host's controls under it. */
export function HostDesk({ view, tools, children }: HostDeskProps): VNode {
  const [listing, setListing] = useState(false);
  return (
    <Tv view={view} tools={tools}>
      <section class="host-desk" aria-label={t("host")}>
        <Button icon={Users} onPress={() => setListing(true)}>
          {t("players")}
        </Button>
        <Moves view={view} />
        {listing && (
          <Sheet title={t("players")} onClose={() => setListing(false)}>
            <div>
              <RoomSwitches view={view} />
            </div>
            <PeopleList view={view} />
          </Sheet>
        )}
        {children}
      </section>
    </Tv>
  );
}
