import type { VNode } from "preact";
import { BASE_PATH, point, RIM, sector, VIEW_BOX } from "../../dial/geometry";
import { t } from "../../i18n/i18n";
import { MAX_POSITION, type NumberRound } from "../../net/wire";
import { numbersOf } from "./state";

const KEYS = RIM - 9;
const WINDOW = 126;
const half = (radius: number): string => sector(0, MAX_POSITION, radius);
const RIPPLES = [40, 64, 88, 110].map((radius) => `M${-radius} 0A${radius} ${radius} 0 0 1 ${radius} 0`).join("");

/** The dial of Numbers: the numbers run round its rim, and its shutter opens on the secret when there is one to show. */
export function Meter({ round, secret }: { round: NumberRound; secret?: number }): VNode {
  const width = MAX_POSITION / round.max;
  const numbers = numbersOf(round);
  const wrong = numbers.flatMap(({ number, struck }) => (struck ? t("numbers.wrong", { number }) : []));
  const label = [secret ? t("numbers.is", { number: secret }) : t("numbers.hidden"), ...wrong].join(" ");
  return (
    <svg class="meter" viewBox={VIEW_BOX} role="img" aria-label={label}>
      <path class="meter-body" d={half(RIM)} />
      {numbers.map(({ number, struck }) => {
        const [x, y] = point((number - 0.5) * width, round.max > 10 ? KEYS - 20 : KEYS - 28);
        return (
          <g key={number} class={`meter-key ${struck ? "struck" : ""} ${number === secret ? "secret" : ""}`}>
            <path d={sector((number - 1) * width, number * width, KEYS)} />
            <text x={x} y={y} dy=".35em" font-size={round.max > 10 ? 19 : 32}>
              {number}
            </text>
            {struck && <line x1={x - 10} y1={y + 10} x2={x + 10} y2={y - 10} />}
          </g>
        );
      })}
      <path class="meter-body" d={half(WINDOW + 7)} />
      <path class={secret ? "meter-open" : "meter-shut"} d={half(WINDOW)} />
      {!secret && <path class="meter-ripples" d={RIPPLES} />}
      <text key={secret} class={secret ? "meter-number" : "meter-number unknown"} y="-18">
        {secret ?? "?"}
      </text>
      <path class="meter-body" d={BASE_PATH} />
      <path class="meter-grille" d="M-176 13h354" />
    </svg>
  );
}
