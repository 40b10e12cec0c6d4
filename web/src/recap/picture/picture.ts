import { listOf, t } from "../../i18n/i18n";
import {
  type Honour,
  type Person,
  plot,
  podiumOf,
  type Report,
  type ScoreLine,
  type Standing,
  type Table,
} from "../report";
import { type Block, beside, disc, drawing, face, grid, panel, pill, stack, text } from "./blocks";
import { Painter } from "./painter";

const COLUMN = 300;
const MARGIN = 48;
const GAP = 22;
const WHITE = "var(--white)";
const SUN = "var(--sun)";

function faces(people: Person[], size: number, perRow: number): Block {
  return (painter, width) =>
    beside(0, [
      [
        grid(
          6,
          perRow,
          people.map((person) => face(person.face)),
        ),
        Math.min(width, perRow * (size + 6)),
      ],
    ])(painter, width);
}

function podiumStep(step: Standing[]): [Block, number] {
  const { place = 3, score = "" } = step[0] ?? {};
  const people = step.map((row) => row.person);
  const block = stack(0, [text(`${place}`, { size: 52, display: true }), text(score, { size: 22 })]);
  return [
    stack(8, [
      faces(people, people.length > 1 ? 56 : 112, people.length > 1 ? Math.max(4, Math.ceil(people.length / 4)) : 1),
      text(listOf(people.map((person) => person.name)), { size: 28, display: true }),
      panel(place === 1 ? SUN : WHITE, 52 - 14 * place, block),
    ]),
    COLUMN,
  ];
}

function banner(report: Report): Block {
  const { headline, detail, team = "group", won, winners } = report.verdict;
  const podium = podiumOf(report);
  return panel(
    won ? `var(--${team})` : "var(--ring2)",
    32,
    stack(14, [
      text(headline, { size: headline.length > 26 ? 54 : 78, display: true }),
      detail && text(detail, { size: 28 }),
      winners && faces(winners, winners.length > 14 ? 48 : 72, winners.length > 14 ? 20 : 14),
      podium.length > 0 && beside(12, podium.map(podiumStep), "bottom"),
    ]),
  );
}

function award({ title, people, clue, detail }: Honour): Block {
  return panel(
    "var(--ring2)",
    18,
    stack(6, [
      text(title, { size: 20 }),
      faces(people, 64, people.length),
      text(listOf(people.map((person) => person.name)), { size: 28, display: true }),
      clue && text(clue, { size: 18 }),
      text(detail, { size: 16 }),
    ]),
  );
}

/** The scores are in the legend above the lines, where no label can cover another. */
function chart(lines: ScoreLine[]): Block {
  const legend = lines.map(({ team, label }, i): [Block, number] => [
    pill(`${i ? "┄" : "─"} ${label}`, `var(--${team})`),
    200,
  ]);
  const plotted = drawing({ x: -12, y: -12, width: 1024, height: 164 }, (painter) => {
    for (const [i, points] of plot(lines, 1000, 140).entries()) {
      const stroke = `var(--${lines[i]?.team})`;
      painter.shape({ d: `M${points.join("L")}`, stroke, width: 5, dashed: i > 0 });
      for (const dot of points) painter.shape({ d: `M${dot}h0.01`, stroke, width: 13 });
    }
  });
  const title = text(t("recap.chart"), { size: 26, display: true, align: "left" });
  return panel(WHITE, 22, stack(8, [beside(0, [title, ...legend]), plotted]));
}

function standings(standings: Table | undefined, columns: number, won?: boolean): Block | undefined {
  if (!standings?.rows.length) return undefined;
  const ranked = standings.rows.some((row) => row.place);
  const rows = standings.rows.map(({ person, figure, place, score, detail }) => {
    const rank: [Block, number] = [disc(`${place ?? "–"}`, place === 1 && won ? SUN : WHITE), 40];
    const name = text(person.name, { size: 24, display: true, align: "left" });
    const words = stack(0, [
      score ? beside(10, [name, [text(score, { size: 20, align: "right" }), 130]]) : name,
      detail && text(detail, { size: 16, align: "left" }),
    ]);
    return beside(10, [...(ranked ? [rank] : []), [face(figure ?? person.face), 48], words]);
  });
  const title = text(standings.title, { size: 26, display: true, align: "left" });
  const each = Math.ceil(rows.length / columns);
  const lists = Array.from({ length: columns }, (_, i) => stack(10, rows.slice(i * each, (i + 1) * each)));
  return panel(WHITE, 22, stack(14, [title, grid(48, columns, lists)]));
}

/** Draws a whole game as one PNG. A long game or a crowd makes it wider as well as taller. */
export async function pictureOf(report: Report, caption: string): Promise<Blob> {
  const { entries, honours = [], note } = report;
  const columns = Math.max(3, Math.ceil(Math.sqrt(entries.length)));
  const crowd = (report.standings?.rows.length ?? 0) > 40;
  const width = Math.max(crowd ? 6 : 4, columns) * COLUMN;
  const lists = Math.floor(width / (2 * COLUMN));
  const cards = entries.map((entry) => panel(WHITE, 16, entry.picture));
  const page = stack(GAP, [
    banner(report),
    honours.length > 0 && grid(GAP, honours.length === 4 ? 4 : 3, honours.map(award)),
    !!report.chart?.length && chart(report.chart),
    standings(report.standings, lists, report.verdict.won),
    standings(report.audience, lists),
    note && text(note, { size: 22 }),
    grid(GAP, crowd || entries.length === 4 ? width / COLUMN : columns, cards),
    text(caption, { size: 22 }),
  ]);

  await document.fonts.ready;
  const painter = new Painter();
  const { height, draw } = page(painter, width - 2 * MARGIN);
  painter.begin(width, height + 2 * MARGIN);
  painter.at(MARGIN, MARGIN, () => draw(height));
  return painter.png();
}
