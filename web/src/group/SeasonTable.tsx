import { Heart } from "lucide";
import type { VNode } from "preact";
import { percent } from "../dial/geometry";
import { language, listOf, t } from "../i18n/i18n";
import type { PlayerTotals, Standings } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { Icon } from "../ui/Icon";

interface SeasonProps {
  standings: Standings;
  /** How many to show, from the top. */
  most: number;
}

function mean(points = 0, count = 0): string {
  const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return count ? (points / count).toLocaleString(language.value, oneDecimal) : "–";
}

function totalsOf({ players }: Standings, id: string | undefined): PlayerTotals | undefined {
  return players.find((totals) => totals.player === id);
}

function Row({ standings, totals, own }: { standings: Standings; totals: PlayerTotals; own: boolean }): VNode {
  const partner = totalsOf(standings, totals.partner);
  const leads = totals.wins > 0 && totals.wins === standings.players[0]?.wins;
  return (
    <tr class={own ? "mine" : ""}>
      <th scope="row">
        <div class="member">
          <small>{standings.players.indexOf(totals) + 1}</small>
          <Avatar face={totals.face} />
          <span>
            <bdi class="member-name">{totals.name}</bdi>{" "}
            {partner && (
              <small class="partner" role="img" aria-label={t("season.partner", { name: partner.name })}>
                <Icon of={Heart} /> <bdi>{partner.name}</bdi>
              </small>
            )}
          </span>
        </div>
      </th>
      <td>
        <b class={leads ? "disc gold" : "disc"}>{totals.wins}</b>
      </td>
      <td>{totals.games}</td>
      <td>{mean(totals.guessPoints, totals.guesses)}</td>
      <td>{mean(totals.cluePoints, totals.clues)}</td>
    </tr>
  );
}

/** The season by person. The viewer's own row always shows. */
export function SeasonTable({ standings, most, you }: SeasonProps & { you?: string }): VNode {
  const shown = standings.players.filter((totals, i) => i < most || totals.player === you);
  const hidden = standings.players.length - shown.length;
  return (
    <>
      <table class="season-table">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("players")}</span>
            </th>
            <th scope="col">{t("season.wins")}</th>
            <th scope="col">{t("season.games")}</th>
            <th scope="col">{t("season.guesser")}</th>
            <th scope="col">{t("season.psychic")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((totals) => (
            <Row key={totals.player} standings={standings} totals={totals} own={totals.player === you} />
          ))}
        </tbody>
      </table>
      {hidden > 0 && <p class="hint centred">{t("season.more", { count: hidden })}</p>}
    </>
  );
}

/** The people whose needles land closest to each other's targets. */
export function Pairs({ standings, most }: SeasonProps): VNode | null {
  if (!standings.pairs.length) return null;
  return (
    <div class="pairs">
      <b>
        <Icon of={Heart} /> {t("season.inTune")}
      </b>
      <ul>
        {standings.pairs.slice(0, most).map(({ player, partner, needles, off }) => {
          const both = standings.players.filter((totals) => [player, partner].includes(totals.player));
          return (
            <li key={`${player} ${partner}`}>
              {both.map((totals) => (
                <Avatar key={totals.player} face={totals.face} />
              ))}
              <p class="grow">
                {listOf(both.map((totals) => totals.name))}{" "}
                <small>{t("season.off", { off: percent(off / needles) })}</small>
              </p>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
