import { EyeOff, Lock } from "lucide";
import type { VNode } from "preact";
import { codeHidden } from "../device/hiddenCode";
import { t } from "../i18n/i18n";
import { LOOKS } from "../modes/looks";
import { MODE_RULES, type Seat, type Team } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { nameOf, teamName, type ViewProps } from "../people/people";
import { Invite } from "../room/Invite";
import { Fit } from "../ui/Fit";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { WatchInvite } from "./WatchInvite";

const SeasonOnTv = lazy(async () => (await import("../group/Season")).SeasonOnTv, ["standings"]);

const FEW = 8;

function Guests({ team, players }: { team: Team; players: Seat[] }): VNode {
  return (
    <section class={`guests ${team}`}>
      <h2>
        {team === "group" ? t("players") : teamName(team)} <small>{players.length}</small>
      </h2>
      <ul>
        {players.map(({ id, name, face, present }) => (
          <li key={id} class={present ? "" : "absent"}>
            <Avatar face={face} />
            <bdi>{name}</bdi> {!present && <small>{t("away")}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function WayIn({ view, watchCode }: ViewProps & { watchCode?: string }): VNode {
  if (watchCode) {
    return (
      <>
        <h1>{t("screen.scanToWatch")}</h1>
        <WatchInvite code={watchCode} />
      </>
    );
  }
  const closed = view.locked || view.oneDevice;
  const hidden = codeHidden.value;
  return (
    <>
      <h1>{t(closed ? "screen.locked" : hidden ? "code.hidden" : "screen.scan")}</h1>
      {closed || hidden ? <Icon of={closed ? Lock : EyeOff} /> : <Invite code={view.code} shareable={false} />}
    </>
  );
}

/** The lobby on the big screen: how to join, and who is here. */
export function Gathering({ view, watchCode }: ViewProps & { watchCode?: string }): VNode {
  const { mode } = view.settings;
  // A host who sits out is named below, and is on no team.
  const guests = view.players.filter(({ id, out }) => !(out && id === view.host));
  const teams: Team[] = MODE_RULES[mode].teams ? ["coral", "teal"] : ["group"];
  return (
    <div
      class={`gathering halves ${view.players.length > FEW ? "crowded" : ""} ${view.games ? "with-season" : ""}`}
      data-phase="lobby"
    >
      <Fit>
        <WayIn view={view} watchCode={watchCode} />
      </Fit>
      <Fit>
        <div class="chosen-mode">
          <h2>
            <Icon of={LOOKS[mode].icon} /> {t(`mode.${mode}`)}
          </h2>
          <p>{t(`mode.${mode}.about`)}</p>
        </div>
        {guests.length > 0 && (
          <div class="sides">
            {teams.map((team) => (
              <Guests key={team} team={team} players={guests.filter((player) => player.team === team)} />
            ))}
          </div>
        )}
        <p class="waiting">
          {view.host ? t("lobby.waiting", { name: nameOf(view, view.host) }) : t("screen.firstHosts")}
        </p>
      </Fit>
      {view.games && (
        <Fit>
          <SeasonOnTv view={view} />
        </Fit>
      )}
    </div>
  );
}
