import { MonitorSmartphone, Trophy } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Expiry } from "./Expiry";
import { GroupSheet } from "./GroupSheet";
import { SeatLinkSheet } from "./SeatLinkSheet";

const WatchButton = lazy(async () => (await import("../audience/WatchButton")).WatchButton, ["crowd"]);

/** The part of the menu about what lasts: the group, a player's seat and the watch link. */
export function GroupMenu({ view }: ViewProps): VNode {
  const [sheet, setSheet] = useState<"group" | "seat">();
  const close = (): void => setSheet(undefined);
  return (
    <div class="stack">
      <div class="row spread">
        <Button icon={Trophy} onPress={() => setSheet("group")}>
          {t(can(view, "nameGroup") ? "group.manage" : "season.open")}
        </Button>
        {view.you && !view.oneDevice && (
          <Button icon={MonitorSmartphone} onPress={() => setSheet("seat")}>
            {t("seatLink")}
          </Button>
        )}
        {view.watchCode && !view.oneDevice && <WatchButton view={view} />}
      </div>
      <Expiry view={view} />
      {sheet === "group" && <GroupSheet view={view} onClose={close} />}
      {sheet === "seat" && <SeatLinkSheet view={view} onClose={close} />}
    </div>
  );
}
