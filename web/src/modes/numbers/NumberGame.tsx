import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { play } from "../../device/sound";
import { t } from "../../i18n/i18n";
import { act } from "../../net/session";
import type { NumberRound } from "../../net/wire";
import { can, nameOf, type ViewProps, waitingLine } from "../../people/people";
import { Clue } from "../../play/Clue";
import { ClueForm } from "../../play/ClueForm";
import { Peek } from "../../play/Peek";
import { clueOf } from "../../play/round";
import { Stage } from "../../play/Stage";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { SureButton } from "../../ui/SureButton";
import { AskForm } from "./AskForm";
import { Agreeing, NumberLine, Picking } from "./NumberPad";
import { Trail } from "./Trail";
import { wordsFor } from "./words";

export interface NumberProps extends ViewProps {
  round: NumberRound;
}

function Controls({ view, round }: NumberProps): VNode | null {
  if (can(view, "propose")) return <Agreeing view={view} round={round} />;
  if (can(view, "ask")) return <AskForm view={view} round={round} />;
  if (can(view, "clue")) return <ClueForm view={view} about={round.trail?.length} />;
  if (can(view, "pick")) return <Picking view={view} round={round} />;
  if (can(view, "next")) {
    return (
      <Button look="main" onPress={() => act({ type: "next" })}>
        {t(round.last ? "toResults" : "nextRound")}
      </Button>
    );
  }
  return <p class="waiting">{waitingLine(view)}</p>;
}

export function NumberGame({ view }: ViewProps): VNode {
  const round = view.round as NumberRound;
  const [peeking, setPeeking] = useState(false);
  const revealed = view.phase === "reveal";
  const trail = round.trail ?? [];
  const step = view.phase === "answer" || view.phase === "pick" ? trail.at(-1) : undefined;
  const earlier = step ? trail.slice(0, -1) : trail;
  const covered = view.oneDevice && view.phase === "answer";
  const secret = covered && !peeking ? undefined : round.secret;
  // A pad on screen shows the numbers already.
  const choosing = can(view, "propose") || can(view, "pick");

  useEffect(() => {
    if (view.phase === "reveal") play(round.found ? "bullseye" : "miss");
    else if (view.phase === "ask" && trail.length) play("miss");
  }, [view.phase]);

  const feature = (
    <div class="numbers stack">
      {!can(view, "pick") && (
        <p key={`${secret}${revealed}`} class={`ticket ${secret ? "" : "unknown"} ${revealed ? "revealed" : ""}`}>
          <small>{t(secret && !revealed ? "numbers.secret" : "numbers.theNumber")}</small> <b>{secret ?? "?"}</b>
          {round.found && <Confetti />}
        </p>
      )}
      {!choosing && view.phase !== "agree" && <NumberLine round={round} secret={secret} />}
      {step && (
        <Clue
          by={step.answered ? `${step.category} · ${step.name}` : t("numbers.categoryFor", { name: step.name })}
          text={step.answered ? clueOf(step) : step.category}
        />
      )}
      {!view.you || revealed ? <Trail steps={earlier} secret={secret} /> : null}
    </div>
  );

  return (
    <Stage
      view={view}
      look="numbers-stage"
      words={wordsFor(view, round, nameOf(view, round.guesser))}
      lead={round.guesser}
      feature={feature}
    >
      {covered && <Peek onPeek={setPeeking} />}
      <Controls view={view} round={round} />
      {view.you && !revealed && <Trail steps={earlier} />}
      {can(view, "giveUp") && trail.some((past) => past.pick) && (
        <SureButton text={t("numbers.giveUp")} onPress={() => act({ type: "giveUp" })} />
      )}
    </Stage>
  );
}
