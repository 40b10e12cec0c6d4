import type { VNode } from "preact";
import { BASE_PATH, FACE, point, RIM, sector, wedges } from "../dial/geometry";
import { worded } from "../dial/Spectrum";
import { type Card, MAX_POSITION, type Side, type Team } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { faceColour } from "../people/faces";
import { type Block, beside, drawing, face, pill, stack, text, tinted } from "./picture/blocks";
import type { Shape } from "./picture/painter";
import type { Entry, Person } from "./report";

/** A finished round on the dial, in any mode. */
export interface DialRound {
  turn: number;
  psychic?: Person;
  card: Card;
  clue: string;
  target: number;
  /** The needle that a whole side shared. */
  shared?: { pos: number; team: Team };
  /** The needles of single players. */
  needles?: { person: Person; pos: number }[];
  tags: { team: Team; text: string }[];
  footnote?: string;
}

const BOX = { x: -200, y: -200, width: 400, height: 230 };
const PIN = 52;
/** Two faces that are closer than this on the dial would overlap. */
const PIN_SPACING = 100;
const INK = "var(--night)";

function shapesOf({ target, shared, needles = [] }: DialRound): Shape[] {
  const line = (pos: number, colour: string, width: number): Shape[] => [
    { d: `M0 0L${point(pos, FACE)}`, stroke: INK, width: width + 4 },
    { d: `M0 0L${point(pos, FACE)}`, stroke: colour, width },
  ];
  return [
    { d: sector(0, MAX_POSITION, RIM) + BASE_PATH, fill: "var(--bezel)" },
    { d: sector(0, MAX_POSITION, FACE), fill: "var(--cream)" },
    ...wedges(target, 0).map(({ from, to, ring }) => ({ d: sector(from, to, FACE), fill: `var(--ring${ring})` })),
    ...needles.flatMap(({ pos, person }) =>
      // Outlines of a crowd's needles would hide the wedges.
      needles.length > 14
        ? [{ d: `M${point(pos, FACE - 44)}L${point(pos, FACE)}`, stroke: INK, width: 2 }]
        : line(pos, faceColour(person.face ?? 0), 2.5),
    ),
    ...(shared ? line(shared.pos, `var(--${shared.team})`, 7) : []),
    { d: "M0 0h0.01", stroke: INK, width: 52 },
    { d: "M0 0h0.01", stroke: `var(--${shared?.team ?? "white"})`, width: 34 },
  ];
}

/** The faces on the needles' tips. Where two would overlap, the one nearer to the target is kept. */
function pinsOf({ target, needles = [] }: DialRound): { face?: number; x: number; y: number }[] {
  const kept: typeof needles = [];
  for (const needle of [...needles].sort((a, b) => Math.abs(a.pos - target) - Math.abs(b.pos - target))) {
    if (kept.every(({ pos }) => Math.abs(pos - needle.pos) >= PIN_SPACING)) kept.push(needle);
  }
  return kept.map(({ person, pos }) => {
    const [x, y] = point(pos, 200 - PIN / 2);
    return { face: person.face, x: x - PIN / 2, y: y - PIN / 2 };
  });
}

const byline = ({ turn, psychic }: DialRound): string => `${turn}. \u2068${psychic?.name}\u2069`;

function RoundCard({ round }: { round: DialRound }): VNode {
  return (
    <li class="past panel">
      {round.psychic && (
        <p class="byline">
          <Avatar face={round.psychic.face} /> <span>{byline(round)}</span>
        </p>
      )}
      <svg viewBox={Object.values(BOX).join(" ")} stroke-linecap="round" aria-hidden="true">
        {shapesOf(round).map(({ d, fill = "none", stroke = "none", width }, i) => (
          <path key={`${i}${d}`} d={d} style={{ fill, stroke }} stroke-width={width} />
        ))}
        {pinsOf(round).map(({ face, x, y }) => (
          <Avatar key={x} face={face} box={{ x, y, width: PIN, height: PIN }} />
        ))}
      </svg>
      <p class="past-ends">
        <bdi>{round.card.left}</bdi> <bdi>{round.card.right}</bdi>
      </p>
      <bdi class={round.clue.length > 36 ? "display wordy" : "display"}>{round.clue}</bdi>
      <p class="row">
        {round.tags.map((tag) => (
          <span key={tag.text} class={`tag ${tag.team}`}>
            {tag.text}
          </span>
        ))}
      </p>
      {round.footnote && <small>{round.footnote}</small>}
    </li>
  );
}

function roundPicture(round: DialRound): Block {
  const end = (side: Side): Block => tinted(`var(--${side}-end)`, text(round.card[side], { size: 15 }));
  return stack(10, [
    beside(8, [[face(round.psychic?.face), 36], text(byline(round), { size: 19, align: "left" })]),
    drawing(BOX, (painter) => {
      for (const shape of shapesOf(round)) painter.shape(shape);
      for (const pin of pinsOf(round)) painter.face(pin.face, pin.x, pin.y, PIN);
    }),
    beside(4, [end("left"), end("right")], "stretch"),
    text(round.clue, { size: round.clue.length > 36 ? 21 : 28, display: true }),
    ...round.tags.map((tag) => pill(tag.text, `var(--${tag.team})`)),
    round.footnote && text(round.footnote, { size: 17 }),
  ]);
}

export function dialEntry(played: DialRound): Entry {
  const round = { ...played, card: worded(played.card) };
  return { card: <RoundCard key={round.turn} round={round} />, picture: roundPicture(round) };
}
