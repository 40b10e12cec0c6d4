import type { IconNode } from "lucide";
import type { VNode } from "preact";
import type { Layers } from "../audience/Figure";
import type { Cell } from "../device/csv";
import { t } from "../i18n/i18n";
import type { Team } from "../net/wire";
import type { Block } from "./picture/blocks";

export interface Person {
  name: string;
  face?: number;
}

export interface Verdict {
  headline: string;
  detail?: string;
  /** The colour of the banner. */
  team?: Team;
  /** There is something to celebrate: the page shows a trophy or a podium. */
  won?: boolean;
  /** The faces of a side that won. A podium shows its own. */
  winners?: Person[];
}

export interface Standing {
  person: Person;
  /** Drawn in place of a face. */
  figure?: Layers;
  /** Absent for someone who is listed but not ranked. */
  place?: number;
  score?: string;
  /** The score as a number, in a mode where the crowd's points compare with it. */
  points?: number;
  detail?: string;
}

export interface Table {
  title: string;
  rows: Standing[];
}

export interface Honour {
  icon: IconNode;
  title: string;
  people: Person[];
  /** The clue that earned it. */
  clue?: string;
  detail: string;
}

/** A side's score before the first round, and after each one. */
export interface ScoreLine {
  team: Team;
  label: string;
  scores: number[];
}

/** One round or turn, as the page shows it and as the image does. */
export interface Entry {
  card: VNode;
  picture: Block;
}

/** All that the results show of one game. */
export interface Shown {
  verdict: Verdict;
  standings?: Table;
  audience?: Table;
  honours?: Honour[];
  chart?: ScoreLine[];
  /** What a reader must know to add the entries up. */
  note?: string;
  entries: Entry[];
}

/** A mode makes this from a game's recap and a summary of its end, and from nothing else. */
export interface Report extends Shown {
  csv: { header: string[]; rows: Cell[][] };
}

/** The verdict of a game that crowns nobody: it had no rounds, or it was ended early. */
export function unfinished(played: number, early?: boolean, standing?: string): Verdict | undefined {
  if (!played) return { headline: t("over.unplayed"), detail: t("over.unplayed.why") };
  if (!early) return undefined;
  return {
    headline: t("over.early"),
    detail: [standing, t("over.rounds", { count: played })].filter(Boolean).join(" · "),
  };
}

/** Finds a person by id. A game from an older version has only the name. */
export function personIn(people: (Person & { id: string })[], id: string | undefined, name?: string): Person {
  return people.find((person) => person.id === id) ?? { name: name ?? t("someone") };
}

/** The steps of a podium, from left to right. People who share a place share its step. */
export function podiumOf({ verdict, standings }: Shown): Standing[][] {
  const steps = [2, 1, 3].map((place) => standings?.rows.filter((row) => row.place === place) ?? []);
  return verdict.won ? steps.filter((step) => step.length) : [];
}

/** The points of each line in a box of the given size, with zero at the bottom. */
export function plot(lines: ScoreLine[], width: number, height: number): [number, number][][] {
  const top = Math.max(1, ...lines.flatMap((line) => line.scores));
  return lines.map(({ scores }) =>
    scores.map((score, i) => [(i / (scores.length - 1)) * width, (1 - score / top) * height]),
  );
}
