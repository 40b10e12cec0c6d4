import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dial } from "../../dial/Dial";
import { t } from "../../i18n/i18n";
import { moveNeedle, mover, needle, ownGuess } from "../../net/needle";
import { send } from "../../net/session";
import type { DialRound } from "../../net/wire";
import { can, nameOf, type ViewProps } from "../../people/people";
import { Clue } from "../../play/Clue";
import { Peek } from "../../play/Peek";
import { clueOf } from "../../play/round";
import { Stage, type Words } from "../../play/Stage";
import { Countdown } from "../../play/Timer";
import { shutterOpen, useReveal } from "../../play/useReveal";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { holdTaps } from "../../ui/tapGuard";
import type { ScreenProps } from "../mode";
import { Controls } from "./Controls";
import type { DialState } from "./state";
import { outcome, wordsFor } from "./words";

export { Scoreboard } from "./Scoreboard";

function Mover({ view }: ViewProps): VNode | null {
  return mover.value ? (
    <bdi class="mover" aria-hidden="true">
      {nameOf(view, mover.value)}
    </bdi>
  ) : null;
}

export function DialGame({ view, tv }: ScreenProps<DialState>): VNode {
  const round = view.round as DialRound;
  const revealed = view.phase === "reveal";
  useReveal(round, revealed);
  const lit = revealed && shutterOpen.value;
  const [handedOverIn, setHandedOverIn] = useState(0);
  const [peeking, setPeeking] = useState(false);

  // For whoever looked up while a quick friend pressed Next.
  const last = useRef<{ number: number; outcome: string } | undefined>(undefined);
  if (revealed) last.current = { number: round.number, outcome: outcome(view, round) };
  const recent = view.phase === "choose" && !round.options && last.current?.number === round.number - 1;

  const psychic = nameOf(view, round.psychic);
  const watching = !view.you && !tv;
  const guessesAlone = watching && (view.phase === "guess" || view.phase === "bet");
  const sharedSecret = view.oneDevice && view.you === round.psychic && !revealed;
  const handingOver = sharedSecret && handedOverIn !== round.number;
  const move = (pos: number): void => moveNeedle(watching ? "guess" : "dial", round.number, pos, send);

  let words: Words = wordsFor(view, round, watching);
  if (handingOver) words = [t("handover", { name: psychic }), t("handover.how")];
  if (revealed && !lit) words = [t("reveal.wait")];

  const feature = (
    <>
      <div class="clue-row">
        {(round.clue || round.spoken) && <Clue by={t("clueBy", { name: psychic })} text={clueOf(round)} />}
        {round.kind !== "plain" && !round.clue && !round.spoken && round.kind !== "over" && (
          <p class={`ribbon ${round.kind}`}>{t(round.kind)}</p>
        )}
        {round.timer && <Countdown timer={round.timer} />}
      </div>
      <Dial
        needle={needle}
        own={watching ? ownGuess : undefined}
        card={round.card}
        target={sharedSecret && !peeking ? undefined : round.target}
        centre={round.centre}
        hit={lit ? round.dial : undefined}
        points={lit ? round.points : undefined}
        crowd={lit ? view.crowd : undefined}
        look={`${round.team} ${revealed ? "revealing" : ""} ${round.clue || round.spoken ? "" : "resting"}`}
        onMove={can(view, "dial") || guessesAlone ? move : undefined}
      >
        <Mover view={view} />
        {lit && round.bullseye && <Confetti />}
      </Dial>
    </>
  );

  return (
    <Stage
      view={view}
      look={`${round.kind} ${lit && !round.points ? "missed" : ""}`}
      words={words}
      lead={round.psychic}
      feature={feature}
    >
      {handingOver ? (
        <Button
          look="main"
          onPress={() => {
            holdTaps();
            setHandedOverIn(round.number);
          }}
        >
          {t("iAm", { name: psychic })}
        </Button>
      ) : (
        <>
          {sharedSecret && round.target !== undefined && <Peek onPeek={setPeeking} />}
          <Controls view={view} round={round} />
          {recent && <p class="hint">{t("lastRound", last.current)}</p>}
        </>
      )}
    </Stage>
  );
}
