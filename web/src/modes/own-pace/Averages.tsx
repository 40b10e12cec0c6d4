import { Users } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../i18n/i18n";
import { type Average, BULLSEYE, type Seat } from "../../net/wire";
import { Avatar } from "../../people/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { OwnPaceProps } from "./state";
import { totalOf } from "./totals";

/** With more players than this, a phone shows only some at first, and a TV needs several tables. */
export const FEW_PLAYERS = 8;

function Mean({ points = 0, count }: { points?: number; count?: number }): VNode {
  const mean = count ? points / count : 0;
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return <td style={`--filled:${mean / BULLSEYE}`}>{count ? mean.toLocaleString(language.value, digits) : "–"}</td>;
}

function Row({ seat, average = {}, own }: { seat?: Seat; average?: Average; own?: boolean }): VNode {
  return (
    <tr class={seat ? "" : "everyone"} data-seat={seat?.id} data-you={own}>
      <th scope="row">
        <span>
          {seat ? <Avatar face={seat.face} /> : <Icon of={Users} />} <bdi>{seat?.name ?? t("overview.everyone")}</bdi>
        </span>
      </th>
      <Mean points={average.guessPoints} count={average.guesses} />
      <Mean points={average.cluePoints} count={average.clues} />
    </tr>
  );
}

/** The group's points a clue in both roles, then each player's. Nobody is ranked: they guess different clues. */
export function Averages({ view, tv }: OwnPaceProps): VNode {
  const { players, averages = {}, you } = view;
  const [all, setAll] = useState(tv);
  const seats = players.filter(({ id }, i) => all || i < FEW_PLAYERS || id === you);
  const tables = tv && seats.length > FEW_PLAYERS ? Math.ceil(Math.sqrt(seats.length) / 2) : 1;
  const rows = [
    <Row key="" average={totalOf(averages)} />,
    ...seats.map((seat) => <Row key={seat.id} seat={seat} average={averages[seat.id]} own={seat.id === you} />),
  ];
  const length = Math.ceil(rows.length / tables);
  return (
    <section class="panel stack averages">
      <h2>{t("overview.averages", { most: BULLSEYE })}</h2>
      <div>
        {Array.from({ length: tables }, (_, i) => (
          <table key={i}>
            <thead>
              <tr>
                <td />
                <th scope="col">{t("overview.asGuesser")}</th>
                <th scope="col">{t("overview.asPsychic")}</th>
              </tr>
            </thead>
            <tbody>{rows.slice(i * length, (i + 1) * length)}</tbody>
          </table>
        ))}
      </div>
      {seats.length < players.length && (
        <Button onPress={() => setAll(true)}>{t("overview.showAll", { count: players.length })}</Button>
      )}
    </section>
  );
}
