// What the reports of all the games on the dial have in common.
import { AudioWaveform, Crosshair, HeartHandshake, type IconNode, Target, Tornado } from "lucide";
import { percent } from "../dial/geometry";
import { t } from "../i18n/i18n";
import type { Average, Award, AwardKind, Needle, Seat } from "../net/wire";
import { clueOf } from "../play/round";
import { type Honour, type Person, personIn } from "./report";

const ICONS: Record<AwardKind, IconNode> = {
  bestClue: Target,
  wildestMiss: Tornado,
  mostInTune: AudioWaveform,
  closestPair: HeartHandshake,
  sharpestGuesser: Crosshair,
};

interface Played {
  turn: number;
  clue?: string;
}

export function honoursOf(awards: Award[], rounds: Played[], people: Seat[]): Honour[] {
  return awards.map((award) => {
    const round = rounds.find((past) => past.turn === award.turn);
    const off = percent(award.off);
    return {
      icon: ICONS[award.kind],
      title: t(`award.${award.kind}`),
      people: [personIn(people, award.player, award.psychic), ...people.filter(({ id }) => id === award.partner)],
      clue: round && clueOf(round),
      detail: t(round ? "award.round" : "award.average", { off }),
    };
  });
}

/** A player's points a round, in each role that they had. */
export function averagesOf(average: Average | undefined): string {
  const { guesses = 0, guessPoints = 0, clues = 0, cluePoints = 0 } = average ?? {};
  const mean = (points: number, count: number): number => Math.round((points / count) * 10) / 10;
  const roles = [
    guesses && t("recap.asGuesser", { average: mean(guessPoints, guesses) }),
    clues && t("recap.asPsychic", { average: mean(cluePoints, clues) }),
  ];
  return roles.filter(Boolean).join(" · ");
}

export function needlesOf(
  needles: Partial<Record<string, Needle>> | undefined,
  people: Seat[],
): (Needle & { person: Person })[] {
  return Object.entries(needles ?? {}).map(([id, needle]) => ({ ...(needle as Needle), person: personIn(people, id) }));
}

/** The server remembers only the latest rounds of a very long game. */
export function latestNote(rounds: Played[]): string | undefined {
  return (rounds[0]?.turn ?? 1) > 1 ? t("recap.latest", { count: rounds.length }) : undefined;
}
