import type { VNode } from "preact";
import { listOf, t } from "../i18n/i18n";
import { Icon } from "../ui/Icon";
import { Faces } from "./Banner";
import { plot, type ScoreLine, type Shown } from "./report";

const MOST_DOTS = 25;

function Chart({ lines }: { lines: ScoreLine[] }): VNode {
  return (
    <figure class="chart panel">
      <figcaption class="row">
        <b class="grow">{t("recap.chart")}</b>
        {lines.map(({ team, label }, i) => (
          <span key={team} class={`tag ${team}`}>
            {i ? "┄" : "─"} {label}
          </span>
        ))}
      </figcaption>
      <svg viewBox="-6 -6 312 72" aria-hidden="true">
        {plot(lines, 300, 60).map((points, i) => (
          <g key={lines[i]?.team} class={lines[i]?.team}>
            <polyline points={points.join(" ")} />
            {points.length <= MOST_DOTS && points.map(([x, y]) => <circle key={x} cx={x} cy={y} r="3" />)}
          </g>
        ))}
      </svg>
    </figure>
  );
}

/** The awards, and the score over time. */
export function Highlights({ report: { honours = [], chart = [] } }: { report: Shown }): VNode | null {
  if (!honours.length && !chart.length) return null;
  return (
    <div class="highlights">
      {honours.map(({ icon, title, people, clue, detail }) => (
        <div key={title} class="award panel">
          <Faces people={people} most={2} />
          <p>
            <small>
              <Icon of={icon} /> {title}
            </small>{" "}
            <bdi class="display">{listOf(people.map((person) => person.name))}</bdi>{" "}
            {clue && <bdi class="award-clue">{clue}</bdi>} <span class="hint">{detail}</span>
          </p>
        </div>
      ))}
      {chart.length > 0 && <Chart lines={chart} />}
    </div>
  );
}
