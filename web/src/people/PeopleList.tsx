import { useSignal } from "@preact/signals";
import { ChevronDown, UserX } from "lucide";
import type { VNode } from "preact";
import { KeptOut } from "../hosting/KeptOut";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { Field } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { SureButton } from "../ui/SureButton";
import { isAway } from "./marks";
import { controlsFor, Name, NameForm, type PersonProps } from "./Person";
import { can, standInLine, type ViewProps } from "./people";

/** With more players than this, the list has a search field. */
const FEW = 12;

/** Without case or accents. */
function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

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
  const wanted = useSignal("");
  const searches = view.players.length > FEW;
  const found = view.players.filter(({ name }) => !searches || plain(name).includes(plain(wanted.value)));
  return (
    <section class="stack people">
      <h3>
        {t("players")} {view.watchers && <small>{t("people.watching", { count: view.watchers })}</small>}
      </h3>
      {view.standInFor && <p class="hint">{standInLine(view)}</p>}
      <KeptOut view={view} />
      {can(view, "freeSeats") && view.players.some((seat) => isAway(view, seat) && seat.id !== view.standInFor) && (
        <SureButton icon={UserX} text={t("people.freeSeats")} onPress={() => act({ type: "freeSeats" })} />
      )}
      {searches && <Field label={t("people.find")} text={wanted} />}
      <ul class="rows">
        {found.map((player) => (
          <Row key={player.id} view={view} player={player} />
        ))}
      </ul>
      {!found.length && searches && <p class="hint">{t("people.none")}</p>}
      {can(view, "addSeat") && <NameForm label={t("oneDevice.name")} verb={t("add")} action={{ type: "addSeat" }} />}
    </section>
  );
}
