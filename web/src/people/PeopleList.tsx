import { useSignal } from "@preact/signals";
import { ArrowLeftRight, ChevronDown, Crown, UserX } from "lucide";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { type Incoming, MAX_NAME, type Seat } from "../net/wire";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { SureButton } from "../ui/SureButton";
import { can, otherTeam, teamName, type ViewProps } from "./people";
import { Name } from "./Roster";

function NameForm({ label, verb, action }: { label: string; verb: string; action: Incoming }): VNode {
  const name = useSignal("");
  const submit = async (): Promise<void> => {
    if (!(await act({ ...action, name: name.value }))) name.value = "";
  };
  return (
    <Form class="inline" onSubmit={submit}>
      <Field label={label} text={name} max={MAX_NAME} />
      <Button submit>{verb}</Button>
    </Form>
  );
}

function Person({ view, player }: ViewProps & { player: Seat }): VNode {
  const { id, name, team } = player;
  const own = id === view.you && !view.oneDevice;
  const renames = (own || view.oneDevice) && can(view, "rename");
  const moves = team !== "group" && can(view, "move");
  const removes = !own && can(view, "remove") && view.players.length > 1;
  const heading = (
    <>
      <Name view={view} player={player} />
      {team !== "group" && <span class={`tag ${team}`}>{teamName(team)}</span>}
    </>
  );
  if (!renames && !moves && !removes) return <li>{heading}</li>;
  return (
    <li>
      <details class="grow">
        <summary>
          {heading}
          <Icon of={ChevronDown} />
        </summary>
        <div class="row spread">
          {renames && (
            <NameForm label={t("people.newName")} verb={t("people.rename")} action={{ type: "rename", player: id }} />
          )}
          {moves && (
            <Button icon={ArrowLeftRight} onPress={() => act({ type: "move", player: id, team: otherTeam(team) })}>
              {t("lobby.move", { name, team: teamName(otherTeam(team)) })}
            </Button>
          )}
          {removes && player.present && !view.oneDevice && (
            <Button icon={Crown} onPress={() => act({ type: "makeHost", player: id })}>
              {t("people.makeHost", { name })}
            </Button>
          )}
          {removes && (
            <SureButton
              icon={UserX}
              text={t("people.remove", { name })}
              onPress={() => act({ type: "remove", player: id })}
            />
          )}
        </div>
      </details>
    </li>
  );
}

export function PeopleList({ view }: ViewProps): VNode {
  return (
    <section class="stack">
      <h3>
        {t("players")} {view.watchers && <small>{t("people.watching", { count: view.watchers })}</small>}
      </h3>
      <ul class="rows">
        {view.players.map((player) => (
          <Person key={player.id} view={view} player={player} />
        ))}
      </ul>
      {can(view, "addSeat") && <NameForm label={t("oneDevice.name")} verb={t("add")} action={{ type: "addSeat" }} />}
      {can(view, "freeSeats") && view.players.some((player) => !player.present) && (
        <SureButton icon={UserX} text={t("people.freeSeats")} onPress={() => act({ type: "freeSeats" })} />
      )}
    </section>
  );
}
