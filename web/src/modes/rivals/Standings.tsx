import type { VNode } from "preact";
import { t } from "../../i18n/i18n";
import type { Standing } from "../../net/wire";
import { pointsLanded, shutterOpen } from "../../play/useReveal";
import { Who } from "../../play/Who";
import { gainOf, type RivalsProps } from "./state";

/** The leaders, as many as the screen holds. The last row is this player's own if they are further down. */
export function rowsOf({ view, tv }: RivalsProps): Standing[] {
  const all = view.ranking ?? [];
  const rows = tv || (innerWidth > 1000 && innerHeight > 650) ? 10 : innerHeight > 740 ? 6 : innerHeight > 450 ? 4 : 3;
  // The crowd has a row of its own.
  const room = rows - (view.crowd ? 1 : 0);
  const own = all.slice(room).filter(({ player }) => player === view.you && !view.oneDevice);
  return [...all.slice(0, room - own.length), ...own];
}

/** Shows the order before this round until its points have landed, then slides into the new one. */
export function Standings(props: RivalsProps): VNode {
  const { view } = props;
  const rows = rowsOf(props);
  const landed = pointsLanded.value;
  // Ties are in seat order, since the new order would tell who scored.
  const seat = ({ player }: Standing): number => view.players.findIndex(({ id }) => id === player);
  const order = landed ? rows : [...rows].sort((a, b) => (a.before ?? 0) - (b.before ?? 0) || seat(a) - seat(b));
  return (
    <ol class={rows.length > 6 ? "standings" : "standings short"} aria-label={t("rivals.standings")}>
      {rows.map((row, i) => {
        const gain = gainOf(view, row.player);
        return (
          <li
            key={row.player}
            style={`transform:translateY(${(order.indexOf(row) - i) * 100}%)`}
            data-seat={row.player}
            data-you={row.player === view.you && !view.oneDevice}
          >
            <span>{landed ? row.place : row.before}</span> <Who view={view} id={row.player} /> <bdi>{row.name}</bdi>{" "}
            {shutterOpen.value && gain > 0 && (
              <mark>
                {row.player === view.round.psychic && (
                  <span role="img" aria-label={t("rivals.forClue")}>
                    ★{" "}
                  </span>
                )}
                +{gain}
              </mark>
            )}{" "}
            <b>{row.points - (landed ? 0 : gain)}</b>
          </li>
        );
      })}
    </ol>
  );
}
