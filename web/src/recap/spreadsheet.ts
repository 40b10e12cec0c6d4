import { downloadCsv } from "../device/csv";
import type { Recap } from "../net/wire";

const NAME = "wavelength-recap";

/** The headers stay in English, so that files from different players line up. */
export function saveSpreadsheet({ rounds = [], turns }: Recap): void {
  if (turns) {
    downloadCsv(
      NAME,
      ["guesser", "secret", "asked", "category", "clue", "guess"],
      turns.flatMap(
        ({ name, secret = "", trail }) =>
          trail?.map((step) => [name, secret, step.name, step.category, step.clue ?? "", step.pick ?? ""]) ?? [
            [name, secret],
          ],
      ),
    );
    return;
  }
  const teams = Object.keys(rounds[0]?.scores ?? {});
  downloadCsv(
    NAME,
    ["round", "team", "psychic", "left", "right", "clue", "dial", "target", "points", "bet", "bet point", ...teams],
    rounds.map((round) => [
      round.turn,
      round.team,
      round.psychic,
      round.card.left,
      round.card.right,
      round.clue ?? "",
      round.dial,
      round.target,
      round.points,
      round.bet ?? "",
      round.betPoint ?? 0,
      ...Object.values(round.scores),
    ]),
  );
}
