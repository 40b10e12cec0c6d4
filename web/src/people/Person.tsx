import { useSignal } from "@preact/signals";
import { ArrowLeftRight, Crown, Smile, UserX } from "lucide";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { type Incoming, MAX_NAME, type Seat } from "../net/wire";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Field, Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { SureButton } from "../ui/SureButton";
import { Avatar } from "./Avatar";
import { isAway, marksOf } from "./marks";
import { can, otherTeam, teamName, type ViewProps } from "./people";

export interface PersonProps extends ViewProps {
  player: Seat;
}

export function NameForm({ label, verb, action }: { label: string; verb: string; action: Incoming }): VNode {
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

export function Name({ view, player }: PersonProps): VNode {
  return (
    <>
      <Avatar face={player.face} />
      <span class={`name ${isAway(view, player) ? "away" : ""}`}>
        <bdi>{player.name}</bdi>
        {!view.oneDevice && player.id === view.you && <small>{t("you")}</small>}
        {marksOf(view, player).map(([icon, text]) => (
          <small key={text}>
            <Icon of={icon} /> {text}
          </small>
        ))}
      </span>
      {player.team !== "group" && <span class={`tag ${player.team}`}>{teamName(player.team)}</span>}
    </>
  );
}

export function SitOutSwitch({ player }: { player: Seat }): VNode {
  return (
    <Switch
      label={t("people.sitOut")}
      on={!!player.out}
      onChange={(on) => act({ type: "sitOut", player: player.id, on })}
    />
  );
}

/** The controls that this viewer has for a player, which may be none. onMoved follows a change of team or host. */
export function controlsFor({ view, player }: PersonProps, onMoved?: () => void): VNode[] {
  const { id, name, team } = player;
  const own = id === view.you || view.oneDevice;
  const manages = can(view, "remove") && (view.oneDevice ? view.players.length > 1 : !own);
  const move = (action: Incoming) => async (): Promise<void> => {
    if (!(await act({ ...action, player: id }))) onMoved?.();
  };
  return [
    team !== "group" && can(view, "move") && (
      <Button key="move" icon={ArrowLeftRight} onPress={move({ type: "move", team: otherTeam(team) })}>
        {t("lobby.move", { name, team: teamName(otherTeam(team)) })}
      </Button>
    ),
    own && can(view, "face") && (
      <Button key="face" icon={Smile} repeats onPress={() => act({ type: "face", player: id })}>
        {t("people.face")}
      </Button>
    ),
    (own || manages) && can(view, "rename") && (
      <NameForm
        key="name"
        label={t("people.newName")}
        verb={t("people.rename")}
        action={{ type: "rename", player: id }}
      />
    ),
    view.oneDevice && can(view, "sitOut") && <SitOutSwitch key="out" player={player} />,
    manages && player.present && !view.oneDevice && (
      <Button key="host" icon={Crown} onPress={move({ type: "makeHost" })}>
        {t("people.makeHost", { name })}
      </Button>
    ),
    manages && id !== view.standInFor && (
      <SureButton
        key="remove"
        icon={UserX}
        text={t("people.remove", { name })}
        onPress={() => act({ type: "remove", player: id })}
      />
    ),
  ].filter((control): control is VNode => !!control);
}

export function PersonSheet({ view, player, onClose }: PersonProps & SheetProps): VNode {
  return (
    <Sheet title={player.name} onClose={onClose}>
      <div class="row person">
        <Name view={view} player={player} />
      </div>
      {controlsFor({ view, player }, onClose)}
    </Sheet>
  );
}
