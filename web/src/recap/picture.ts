import { download } from "../device/download";
import { BASE_PATH, FACE, point, RIM, sector, wedges } from "../dial/geometry";
import { language, t } from "../i18n/i18n";
import { MAX_POSITION, type PastRound, type PastTurn, type Recap, type State } from "../net/wire";
import { teamName } from "../people/people";
import { clueOf } from "../play/round";
import { Painter } from "./painter";
import { awardDetail, resultOf, scoreLines } from "./result";

const WIDTH = 1200;
const MARGIN = 48;
const GAP = 24;
const INNER = WIDTH - 2 * MARGIN;
const HEAD = 300;
const AWARDS = 170;
const CHART = 220;
const CARD = 350;
const STEPS_SHOWN = 4;

function paintRound(p: Painter, round: PastRound, width: number): void {
  const scale = Math.min(0.66, (width - 48) / 400);
  p.at(width / 2, 150, scale, () => {
    p.fill(sector(0, MAX_POSITION, RIM), "night");
    p.fill(sector(0, MAX_POSITION, FACE), "cream");
    for (const { from, to, ring } of wedges(round.target, 0)) p.fill(sector(from, to, FACE), `ring${ring}`);
    p.fill(BASE_PATH, "night");
    p.stroke(`M0 0L${point(round.dial, RIM - 10)}`, "night", 11);
    p.stroke("M0 0h0.01", "night", 52);
    p.stroke("M0 0h0.01", round.team, 30);
  });
  const half = width / 2 - 22;
  p.text(round.card.left, 18, 200, { size: 15, width: half, align: "left", lines: 2 });
  p.text(round.card.right, width - 18, 200, { size: 15, width: half, align: "right", lines: 2 });
  p.text(clueOf(round), width / 2, 268, { size: 27, width: width - 36, display: true, lines: 2 });
  const team = round.team === "group" ? "" : `${teamName(round.team)} `;
  p.text(`${round.turn}. ${round.psychic} · ${team}+${round.points}`, width / 2, CARD - 22, {
    size: 18,
    width: width - 36,
  });
}

function paintTurn(p: Painter, turn: PastTurn, width: number): void {
  p.text(turn.name, width / 2, 46, { size: 30, width: width - 36, display: true });
  p.stroke(`M${width / 2} 102h0.01`, turn.found ? "sun" : "ring2", 84);
  p.text(`${turn.secret ?? "?"}`, width / 2, 120, { size: 52, width, display: true });
  for (const [i, step] of (turn.trail ?? []).slice(-STEPS_SHOWN).entries()) {
    const y = 172 + i * 45;
    p.text(step.category, 18, y, { size: 14, width: width - 80, align: "left" });
    p.text(clueOf(step), 18, y + 22, { size: 21, width: width - 80, align: "left", display: true });
    p.text(`${step.pick ?? ""}`, width - 18, y + 18, { size: 26, width: 50, align: "right", display: true });
  }
}

function paintHighlights(p: Painter, { rounds = [], awards = [] }: Recap): void {
  const width = (INNER + GAP) / awards.length - GAP;
  for (const [i, award] of awards.entries()) {
    p.panel(MARGIN + i * (width + GAP), HEAD, width, AWARDS, "ring2", () => {
      p.text(t(`award.${award.kind}`), width / 2, 38, { size: 20, width: width - 32 });
      p.text(award.psychic, width / 2, 84, { size: 40, width: width - 32, display: true });
      p.text(awardDetail(award, rounds), width / 2, 120, { size: 18, width: width - 32, lines: 2 });
    });
  }
  p.panel(MARGIN, HEAD + AWARDS + GAP, INNER, CHART, "white", () => {
    p.text(t("recap.chart"), 28, 40, { size: 22, width: INNER / 2, align: "left", display: true });
    p.at(32, 56, 1, () => {
      for (const [team, points] of scoreLines(rounds, INNER - 180, CHART - 86)) {
        p.stroke(`M${points.join("L")}`, team, 7);
        for (const dot of points) p.stroke(`M${dot}h0.01`, team, 15);
        const label = `${team === "group" ? "" : teamName(team)} ${rounds.at(-1)?.scores[team]}`;
        const y = (points.at(-1)?.[1] ?? 0) + (team === "teal" ? 18 : -2);
        p.text(label, INNER - 164, y, { size: 22, width: 120, align: "left", display: true });
      }
    });
  });
}

/** Draws the whole game as one image, and downloads it. */
export async function savePicture(view: State, recap: Recap): Promise<void> {
  const cards = [...(recap.rounds ?? []), ...(recap.turns ?? [])];
  const columns = cards.length > 9 || cards.length % 4 === 0 ? 4 : Math.min(3, cards.length);
  const width = (INNER + GAP) / columns - GAP;
  const top = HEAD + (recap.rounds ? AWARDS + CHART + 2 * GAP : 0);
  const height = top + Math.ceil(cards.length / columns) * (CARD + GAP) + 60;
  const [headline, detail = ""] = resultOf(view);

  const p = await Painter.create(WIDTH, height);
  p.panel(MARGIN, MARGIN, INNER, HEAD - MARGIN - GAP, view.winner ?? "sun", () => {
    p.text("Wavelength", INNER / 2, 52, { size: 30, width: INNER, display: true });
    p.text(headline, INNER / 2, 136, { size: headline.length > 26 ? 54 : 78, width: INNER - 64, display: true });
    p.text(detail, INNER / 2, 192, { size: 28, width: INNER - 64 });
  });
  if (recap.rounds) paintHighlights(p, recap);
  for (const [i, card] of cards.entries()) {
    p.panel(
      MARGIN + (i % columns) * (width + GAP),
      top + Math.floor(i / columns) * (CARD + GAP),
      width,
      CARD,
      "white",
      () => ("dial" in card ? paintRound(p, card, width) : paintTurn(p, card, width)),
    );
  }
  const date = new Date().toLocaleDateString(language.value, { dateStyle: "long" });
  p.text(`${t(`mode.${view.settings.mode}`)} · ${date}`, WIDTH / 2, height - 32, { size: 22, width: INNER });
  download("wavelength-recap.png", await p.png());
}
