import { ArrowLeftRight, Crown, Moon } from "lucide";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import type { Seat, Team } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { can, otherTeam, seatOf, teamName, type ViewProps } from "./people";

export function Name({ view, player }: ViewProps & { player: Seat }): VNode {
  const own = !view.oneDevice;
  return (
    <span class={`name ${player.present ? "" : "away"}`}>
      <bdi>{player.name}</bdi>
      {own && player.id === view.you && <small>{t("you")}</small>}
      {own && player.id === view.host && (
        <span role="img" aria-label={t("host")}>
          <Icon of={Crown} />
        </span>
      )}
      {!player.present && (
        <small>
          <Icon of={Moon} />
          {t("away")}
        </small>
      )}
    </span>
  );
}

function Side({ view, team }: ViewProps & { team: Team }): VNode {
  const players = view.players.filter((player) => player.team === team);
  const movable = team !== "group" && can(view, "move");
  const across = otherTeam(team);
  return (
    <section class={`side ${team}`}>
      <h2>
        {team === "group" ? t("players") : teamName(team)} <small>{players.length}</small>
      </h2>
      <ul>
        {players.map((player) => (
          <li key={player.id}>
            <Name view={view} player={player} />
            {movable && (
              <Button
                look="round quiet"
                icon={ArrowLeftRight}
                label={t("lobby.move", { name: player.name, team: teamName(across) })}
                onPress={() => act({ type: "move", player: player.id, team: across })}
              />
            )}
          </li>
        ))}
      </ul>
      {!movable && team !== "group" && can(view, "team") && seatOf(view, view.you)?.team !== team && (
        <Button onPress={() => act({ type: "team", team })}>{t("lobby.switch", { team: teamName(team) })}</Button>
      )}
    </section>
  );
}

export function Roster({ view }: ViewProps): VNode {
  const teams: Team[] = view.settings.mode === "teams" ? ["coral", "teal"] : ["group"];
  return (
    <div class="roster">
      {teams.map((team) => (
        <Side key={team} view={view} team={team} />
      ))}
    </div>
  );
}
