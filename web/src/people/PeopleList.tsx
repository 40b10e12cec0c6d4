import { ChevronDown, UserX } from "lucide";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { Icon } from "../ui/Icon";
import { SureButton } from "../ui/SureButton";
import { isAway } from "./marks";
import { controlsFor, Name, NameForm, type PersonProps } from "./Person";
import { can, standInLine, type ViewProps } from "./people";

function Row(props: PersonProps): VNode {
  const controls = controlsFor(props);
  return controls.length ? (
    <li>
      <details class="grow">
        <summary>
          <Name {...props} />
          <Icon of={ChevronDown} />
        </summary>
        <div class="stack">{controls}</div>
      </details>
    </li>
  ) : (
    <li>
      <Name {...props} />
    </li>
  );
}

export function PeopleList({ view }: ViewProps): VNode {
  return (
    <section class="stack people">
      <h3>
        {t("players")} {view.watchers && <small>{t("people.watching", { count: view.watchers })}</small>}
      </h3>
      {view.standInFor && <p class="hint">{standInLine(view)}</p>}
      <ul class="rows">
        {view.players.map((player) => (
          <Row key={player.id} view={view} player={player} />
        ))}
      </ul>
      {can(view, "addSeat") && <NameForm label={t("oneDevice.name")} verb={t("add")} action={{ type: "addSeat" }} />}
      {can(view, "freeSeats") && view.players.some((seat) => isAway(view, seat) && seat.id !== view.standInFor) && (
        <SureButton icon={UserX} text={t("people.freeSeats")} onPress={() => act({ type: "freeSeats" })} />
      )}
    </section>
  );
}
