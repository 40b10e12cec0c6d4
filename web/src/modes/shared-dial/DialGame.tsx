import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Dial } from "../../dial/Dial";
import { t } from "../../i18n/i18n";
import { moveNeedle, mover, needle, ownGuess } from "../../net/needle";
import { send } from "../../net/session";
import { can, otherTeam } from "../../people/people";
import { aside } from "../../play/aside";
import { GivenClue, Tip } from "../../play/dialRound";
import { Needles } from "../../play/Needles";
import { Stage } from "../../play/Stage";
import { shutterOpen, useReveal } from "../../play/useReveal";
import { isWriting, Writing } from "../../play/Writing";
import { Confetti } from "../../ui/Confetti";
import type { ScreenProps } from "../mode";
import { BetMark } from "./Bet";
import { Controls } from "./Controls";
import type { DialState, RoundProps } from "./state";
import { useHunch } from "./useHunch";
import { nextStep, outcome, progress, wordsFor } from "./words";

export { Scoreboard } from "./Scoreboard";

/** The face of whoever is turning the shared dial, or turned it last. */
function Mover({ view, round, turning }: RoundProps & { turning: Signal<boolean> }): VNode | null {
  return <Tip view={view} id={view.oneDevice ? undefined : (mover.value ?? (turning.value ? view.you : round.by))} />;
}

function Guessing({ view, round, tv }: RoundProps & { tv?: boolean }): VNode {
  const revealed = view.phase === "reveal";
  const spread = revealed && !!(round.needles || view.crowd);
  useReveal(revealed, {
    result: round,
    needles: spread,
    flights: [
      { points: round.points, look: round.team, from: ".cap", to: `[data-score=${round.team}] b` },
      {
        points: round.betPoint,
        look: otherTeam(round.team),
        from: ".bet-mark .head",
        to: `[data-score=${otherTeam(round.team)}] b`,
      },
    ],
    lastCue: round.then === "catchUp" || round.then === "suddenDeath" ? round.then : undefined,
  });
  const lit = revealed && shutterOpen.value;
  const [hunch, moveHunch] = useHunch({ view, round });

  const watching = !view.you && !tv;
  const guessing = can(view, "dial");
  // The server does not echo this player's own moves.
  const turning = useSignal(false);
  useSignalEffect(() => {
    if (mover.value) turning.value = false;
  });
  let onMove: ((pos: number) => void) | undefined;
  if (guessing || (watching && !revealed)) {
    onMove = (pos) => {
      moveNeedle(watching ? "guess" : "dial", round.number, pos, send);
      turning.value = guessing;
    };
  } else if (can(view, "hunch")) onMove = moveHunch;

  const feature = (
    <>
      <GivenClue view={view} />
      <Dial
        needle={needle}
        tip={<Mover view={view} round={round} turning={turning} />}
        own={watching ? ownGuess : guessing || revealed ? undefined : hunch}
        ownTip={<Tip view={view} id={view.you} />}
        card={round.card}
        target={view.oneDevice && !revealed ? undefined : round.target}
        centre={round.centre}
        hit={lit ? round.dial : undefined}
        points={lit ? round.points : undefined}
        marks={
          <>
            <BetMark view={view} round={round} />
            {spread && <Needles view={view} needles={round.needles} target={round.target ?? 0} />}
          </>
        }
        look={`${round.team} ${revealed ? "revealing" : ""} ${spread ? "spread-out" : ""}`}
        onMove={onMove}
      >
        {lit && round.bullseye && <Confetti />}
      </Dial>
    </>
  );

  return (
    <Stage
      view={view}
      tv={tv}
      look={`${round.kind} ${lit && !round.points ? "missed" : ""}`}
      words={revealed && !lit ? [t("reveal.wait")] : wordsFor({ view, round }, watching)}
      lead={round.psychic}
      done={
        view.phase === "guess"
          ? [...(round.confirmed ?? []), ...(round.placed ?? [])]
          : Object.keys((!revealed && round.votes) || {})
      }
      caption={revealed ? "" : progress({ view, round })}
      feature={feature}
    >
      <Controls view={view} round={round} />
    </Stage>
  );
}

export function DialGame({ view, tv }: ScreenProps<DialState>): VNode {
  const { round } = view;
  // For whoever looked up while a quick friend pressed Next.
  const last = useRef<{ number: number; outcome: string } | undefined>(undefined);
  if (view.phase === "reveal") last.current = { number: round.number, outcome: outcome({ view, round }) };
  if (!isWriting(view)) return <Guessing key={round.number} view={view} round={round} tv={tv} />;

  const recent = view.phase === "choose" && last.current?.number === round.number - 1;
  const special = round.kind === "catchUp" || round.kind === "suddenDeath" ? round.kind : undefined;
  return (
    <Writing
      view={view}
      tv={tv}
      look={`${round.team} ${special ?? ""}`}
      next={nextStep({ view, round })}
      caption={recent ? t("lastRound", last.current) : ""}
    >
      {special && <p class={`ribbon ${special}`}>{special === "catchUp" ? aside(special) : t(special)}</p>}
    </Writing>
  );
}
