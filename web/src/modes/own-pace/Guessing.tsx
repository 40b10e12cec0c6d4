import { useComputed } from "@preact/signals";
import { MapPin } from "lucide";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Dial } from "../../dial/Dial";
import { listOf, t } from "../../i18n/i18n";
import { act } from "../../net/session";
import { BULLSEYE, type ClueResult, MIDDLE, type OpenClue } from "../../net/wire";
import { nameOf } from "../../people/people";
import { GivenClue, Tip } from "../../play/dialRound";
import { byDistance, Needles } from "../../play/Needles";
import type { Words } from "../../play/Prompt";
import { Stage } from "../../play/Stage";
import { shutterOpen, useReveal, verdict } from "../../play/useReveal";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { useDraft } from "../../ui/useDraft";
import { markSeen } from "./seen";
import { asRound, type OwnPaceProps, type OwnPaceState } from "./state";

interface GuessingProps extends OwnPaceProps {
  clue: OpenClue;
  /** The same clue, once this player has placed a needle on it. */
  result?: ClueResult;
  onNext: () => void;
}

function companyOf(view: OwnPaceState, { needles, target }: ClueResult): string {
  const others = byDistance(needles, target).filter(({ id }) => id !== view.you);
  return others.length
    ? t("ownPace.alsoGuessed", { names: listOf(others.map(({ id }) => nameOf(view, id))) })
    : t("ownPace.firstNeedle");
}

/** One clue, from the closed dial to its reveal. */
export function Guessing({ view, clue, result, onNext }: GuessingProps): VNode {
  const { you = "", pending = 0 } = view;
  const points = result?.needles[you]?.points;
  const scored = { points, bullseye: points === BULLSEYE };
  useReveal(!!result, { result: scored, needles: true, flights: [] });
  useEffect(() => result && markSeen(view, result), [result]);
  const lit = result && shutterOpen.value;

  const draft = useDraft("needle", `${view.code}/${clue.number}`);
  const needle = useComputed(() => Number(draft.value || MIDDLE));
  const hidden = useComputed(() => undefined);
  // A needle is final, so the button works only after the dial was touched. No stray tap can answer a clue.
  const turned = useComputed(() => !!draft.value).value;

  const shown = asRound(view, result ? "reveal" : "open", clue);
  const words: Words = lit
    ? [verdict(scored), companyOf(view, result)]
    : result
      ? [t("reveal.wait")]
      : [t("prompt.guess"), t("ownPace.final")];
  const feature = (
    <>
      <GivenClue view={shown} />
      <Dial
        needle={result ? hidden : needle}
        tip={<Tip view={shown} id={you} />}
        card={clue.card}
        target={result?.target}
        centre={BULLSEYE}
        points={lit ? points : undefined}
        marks={result && <Needles view={view} needles={result.needles} target={result.target} scored={lit} />}
        look={result ? "private revealing spread-out" : "private"}
        onMove={result ? undefined : (pos) => (draft.value = `${pos}`)}
      >
        {lit && scored.bullseye && <Confetti />}
      </Dial>
    </>
  );

  return (
    <Stage
      view={shown}
      look="ranked"
      words={words}
      lead={clue.psychic}
      done={Object.keys(result?.needles ?? {})}
      caption={pending ? t("ownPace.toGuess", { count: pending }) : ""}
      feature={feature}
    >
      {!result && (
        <Button
          look="main"
          icon={turned ? MapPin : undefined}
          off={!turned}
          onPress={() => act({ type: "place", round: clue.number, pos: needle.peek() })}
        >
          {t(turned ? "ownPace.place" : "ownPace.turnFirst")}
        </Button>
      )}
      {lit && (
        <Button look="main" onPress={onNext}>
          {t(view.round ? "ownPace.next" : "ownPace.continue")}
        </Button>
      )}
    </Stage>
  );
}
