import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Dial } from "../../dial/Dial";
import { t } from "../../i18n/i18n";
import { moveNeedle, ownGuess } from "../../net/needle";
import { send } from "../../net/session";
import { MIDDLE } from "../../net/wire";
import { can } from "../../people/people";
import { GivenClue, Onward, Tip } from "../../play/dialRound";
import { Needles } from "../../play/Needles";
import { Stage } from "../../play/Stage";
import { shutterOpen, useReveal } from "../../play/useReveal";
import { isWriting, Writing } from "../../play/Writing";
import { Confetti } from "../../ui/Confetti";
import { Place } from "./Place";
import { rowsOf, Standings } from "./Standings";
import { gainOf, type RivalsProps } from "./state";
import { guessWords, progress, resultOf, revealWords } from "./words";

export { Scoreboard } from "./Scoreboard";

const NO_NEEDLE = signal(undefined);

function Guessing({ view, tv }: RivalsProps): VNode {
  const { round, you } = view;
  const revealed = view.phase === "reveal";
  const result = resultOf(view);
  useReveal(revealed, {
    result,
    needles: true,
    flights: rowsOf({ view, tv }).map(({ player }) => ({
      points: gainOf(view, player),
      look: "gain",
      from: player === round.psychic ? ".clue .avatar" : `[data-needle="${player}"]`,
      to: `[data-seat="${player}"] b`,
    })),
  });
  const lit = revealed && shutterOpen.value;

  // On one device, each guesser starts with a fresh needle.
  const moved = useMemo(() => signal(round.own), [you]);
  const own = useMemo(() => computed(() => moved.value ?? MIDDLE), [moved]);
  const placing = can(view, "place");
  const watching = !you && !tv;
  const move = (pos: number): void => {
    if (placing) moved.value = pos;
    else moveNeedle("guess", round.number, pos, send);
  };

  const feature = (
    <>
      <GivenClue view={view} />
      <Dial
        needle={placing || (!revealed && round.own !== undefined) ? own : watching ? ownGuess : NO_NEEDLE}
        tip={<Tip view={view} id={you} />}
        card={round.card}
        target={view.oneDevice && !revealed ? undefined : round.target}
        centre={round.centre}
        points={lit && !view.oneDevice ? gainOf(view, you) : undefined}
        marks={revealed && <Needles view={view} needles={round.needles} target={round.target ?? 0} scored={lit} />}
        look={revealed ? "private revealing spread-out" : "private"}
        onMove={placing || (watching && !revealed) ? move : undefined}
      >
        {lit && result.bullseye && <Confetti />}
      </Dial>
    </>
  );

  return (
    <Stage
      view={view}
      tv={tv}
      look={revealed ? "ranked" : ""}
      words={lit ? revealWords(view) : revealed ? [t("reveal.wait")] : guessWords({ view, tv })}
      lead={round.psychic}
      done={round.placed}
      handOver={placing ? { to: you, turn: round.number } : undefined}
      caption={revealed ? "" : progress(view)}
      feature={feature}
      table={revealed ? <Standings view={view} tv={tv} /> : undefined}
    >
      {placing && <Place view={view} moved={moved} />}
      {lit && <Onward view={view} last={round.last} />}
    </Stage>
  );
}

export function RivalsGame({ view, tv }: RivalsProps): VNode {
  return isWriting(view) ? (
    <Writing view={view} tv={tv} next={view.you && t("prompt.youGuessNext")} />
  ) : (
    <Guessing key={view.round.number} view={view} tv={tv} />
  );
}
