import { Eye, EyeOff } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { play } from "../../device/sound";
import { recall, remember } from "../../device/storage";
import { t } from "../../i18n/i18n";
import { act } from "../../net/session";
import { can, nameOf, waitingLine } from "../../people/people";
import { Clue } from "../../play/Clue";
import { clueOf } from "../../play/round";
import { Peek, Stage } from "../../play/Stage";
import { Who } from "../../play/Who";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { SureButton } from "../../ui/SureButton";
import { useDraft } from "../../ui/useDraft";
import type { ScreenProps } from "../mode";
import { Controls } from "./Controls";
import { Meter } from "./Meter";
import type { NumbersState } from "./state";
import { Trail } from "./Trail";
import { wordsFor } from "./words";

const STEPS_ON_TV = 3;
/** The moves whose controls need the height that the meter would take. */
const TALL_MOVES = ["propose", "ask", "clue", "pick"] as const;

export function NumberGame({ view, tv }: ScreenProps<NumbersState>): VNode {
  const { round, phase, oneDevice } = view;
  const revealed = phase === "reveal";
  const trail = round.trail ?? [];
  const step = phase === "answer" || phase === "pick" ? trail.at(-1) : undefined;
  const past = step ? trail.slice(0, -1) : trail;

  // One device shows the secret only while it is held. On a phone of their own, a player chooses.
  const [peeking, setPeeking] = useState(false);
  const [coverChosen, setCoverChosen] = useState(recall<boolean>("coverSecret") ?? false);
  const knowsSecret = !!round.secret && !revealed;
  const covered = !revealed && (oneDevice ? !peeking : coverChosen);
  const toggleCover = (): void => {
    remember("coverSecret", !covered);
    setCoverChosen(!covered);
  };

  const category = useDraft("category", `${view.code}/${round.number}`);
  useEffect(() => {
    if (phase !== "ask") category.value = "";
    if (revealed) play(round.found ? "bullseye" : "miss");
    else if (phase === "ask" && trail.length) play("miss");
  }, [phase]);

  const clues = (
    <Trail
      steps={tv ? past.slice(-STEPS_ON_TV) : past}
      earlier={round.earlier}
      secret={revealed ? round.secret : undefined}
      people={[...view.players, ...(view.left ?? [])]}
    />
  );
  const feature = (
    <>
      {step && (
        <div class="clue-row">
          <Clue
            by={step.answered ? step.category : t("numbers.categoryFor", { name: step.name })}
            text={step.answered ? clueOf(step) : step.category}
          >
            <Who view={view} id={step.answered ? step.player : round.guesser} />
          </Clue>
        </div>
      )}
      <div class="meter-row">
        <Meter round={round} secret={covered ? undefined : round.secret} />
        {round.found && <Confetti />}
        {knowsSecret && !oneDevice && (
          <Button
            look="round"
            icon={covered ? Eye : EyeOff}
            label={t(covered ? "numbers.uncover" : "numbers.cover")}
            onPress={toggleCover}
          />
        )}
      </div>
      {tv && clues}
    </>
  );
  const inOneHand = phase !== "agree" && !revealed;

  return (
    <Stage
      view={view}
      tv={tv}
      look={`numbers-stage max${round.max} ${TALL_MOVES.find((move) => can(view, move)) ?? "watch"}-move`}
      words={wordsFor(view, round, nameOf(view, round.guesser))}
      lead={round.guesser}
      done={round.agreed}
      caption={waitingLine(view)}
      handOver={inOneHand ? { to: view.you, turn: `${round.number}/${trail.length}` } : undefined}
      feature={feature}
    >
      <Controls view={view} round={round} covered={covered} category={category} />
      {knowsSecret && oneDevice && <Peek onPeek={setPeeking} />}
      {!tv && clues}
      {can(view, "giveUp") && trail.some((earlier) => earlier.pick) && (
        <SureButton text={t("numbers.giveUp")} onPress={() => act({ type: "giveUp" })} />
      )}
    </Stage>
  );
}
