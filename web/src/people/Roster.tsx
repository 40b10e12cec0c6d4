import { Plus, RefreshCw } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { MODE_RULES, type Seat, type Team } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Avatar } from "./Avatar";
import { marksOf } from "./marks";
import { can, seatOf, teamName, type ViewProps } from "./people";

const PersonSheet = lazy(async () => (await import("./Person")).PersonSheet, ["menus"]);

/** With more players than this, faces are drawn small. */
const FEW = 6;

interface PartProps extends ViewProps {
  /** Opens what the host can do with a player. */
  onOpen: (player: string) => void;
}

function Tile({ view, player, onOpen }: PartProps & { player: Seat }): VNode {
  const own = player.id === view.you && !view.oneDevice;
  const content = (
    <>
      <Avatar face={player.face} />
      <bdi>{player.name}</bdi>
      <span class="marks">
        {marksOf(view, player).map(([icon, text]) => (
          <span key={text} role="img" aria-label={text} title={text}>
            <Icon of={icon} />
          </span>
        ))}
        {own && <Icon of={RefreshCw} />}
      </span>
    </>
  );
  const press = (): unknown => (own ? act({ type: "face" }) : onOpen(player.id));
  return (
    <li data-seat={player.id} class={`${own ? "own" : ""} ${player.present && !player.out ? "" : "resting"}`}>
      {own || can(view, "remove") ? (
        <Button look="tile quiet" repeats={own} onPress={press}>
          {content}
          {own && <span class="visually-hidden">{t("lobby.ownFace")}</span>}
        </Button>
      ) : (
        <div class="tile">{content}</div>
      )}
    </li>
  );
}

function Lineup({ view, team, onOpen }: PartProps & { team: Team }): VNode {
  const everyone = team === "group";
  const players = view.players.filter((player) => everyone || player.team === team);
  const joins = !everyone && !view.oneDevice && can(view, "team") && seatOf(view, view.you)?.team !== team;
  return (
    <section class={`lineup ${team}`}>
      <h2>
        {everyone ? t("players") : teamName(team)} <small>{players.length}</small>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard */}
      <ul tabIndex={0}>
        {players.map((player) => (
          <Tile key={player.id} view={view} player={player} onOpen={onOpen} />
        ))}
        {joins && (
          <li>
            <Button look="tile quiet free" icon={Plus} onPress={() => act({ type: "team", team })}>
              {t("lobby.switch", { team: teamName(team) })}
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}

export function Roster({ view }: ViewProps): VNode {
  const [opened, setOpened] = useState<string>();
  const person = can(view, "remove") && seatOf(view, opened);
  const count = view.players.length;
  // One player alone is not yet a team.
  const teams: Team[] = MODE_RULES[view.settings.mode].teams && count > 1 ? ["coral", "teal"] : ["group"];
  return (
    <div class={count > FEW ? "roster" : "roster few"}>
      {teams.map((team) => (
        <Lineup key={team} view={view} team={team} onOpen={setOpened} />
      ))}
      {person && <PersonSheet view={view} player={person} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
