import { useSignal } from "@preact/signals";
import { Lock } from "lucide";
import type { VNode } from "preact";
import { play } from "../device/sound";
import { Dial } from "../dial/Dial";
import { explain, language, t } from "../i18n/i18n";
import { post } from "../net/api";
import { type Answer, BULLSEYE, MIDDLE, type Question } from "../net/wire";
import { Clue } from "../play/Clue";
import { cueFor, verdict } from "../play/useReveal";
import { Button } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { toast } from "../ui/Toast";
import { holdTaps } from "../ui/tapGuard";
import { type PracticeGame, totalOf } from "./practiceGame";

function outcomeOf({ points }: Answer): { points: number; bullseye: boolean } {
  return { points, bullseye: points === BULLSEYE };
}

/** The points of each round so far, and their total. */
function Progress({ game }: { game: PracticeGame }): VNode {
  const total = totalOf(game);
  return (
    <div class="practice-progress">
      <ol aria-hidden="true">
        {game.questions.map(({ id }, i) => (
          <li key={id} class={`disc ${game.guesses[i]?.points ? "gold" : ""} ${i === game.index ? "now" : ""}`}>
            {game.guesses[i]?.points}
          </li>
        ))}
      </ol>
      <p class="practice-total">
        {t("score")} <b key={total}>{total}</b>
      </p>
    </div>
  );
}

export function PracticeRound({
  game,
  onChange,
}: {
  game: PracticeGame;
  onChange: (game: PracticeGame) => void;
}): VNode {
  const { questions, guesses, index } = game;
  const question = questions[index] as Question;
  const guess = guesses[index];
  const needle = useSignal<number>(guess?.pos ?? MIDDLE);
  const move = (pos: number): void => {
    needle.value = pos;
  };
  const lockIn = async (): Promise<void> => {
    const pos = needle.peek();
    const { value, error } = await post<Answer>(`practice?language=${language.value}`, { id: question.id, pos });
    if (error) return toast(explain(error));
    // The answer may come long after the tap, and it changes the button.
    holdTaps();
    move(pos);
    play(cueFor(outcomeOf(value)));
    onChange({ ...game, guesses: [...guesses, { ...value, pos }] });
  };
  const next = (): void => {
    move(MIDDLE);
    onChange({ ...game, index: index + 1 });
  };
  const onward = index + 1 < questions.length ? "nextRound" : "toResults";

  return (
    <div class="stage">
      <div class="prompt" aria-live="polite" aria-atomic="true">
        <h1>{guess ? verdict(outcomeOf(guess)) : t("prompt.guess")}</h1>
        <p>{guess ? t("practice.points", { count: guess.points }) : t("practice.how")}</p>
      </div>
      <div class="feature">
        <div class="clue-row">
          <Clue by={t("practice.round", { round: index + 1, rounds: questions.length })} text={question.clue} />
        </div>
        <Dial
          needle={needle}
          card={question.card}
          target={guess?.target}
          centre={BULLSEYE}
          hit={guess?.pos}
          points={guess?.points}
          onMove={guess ? undefined : move}
        >
          {guess?.points === BULLSEYE && <Confetti />}
        </Dial>
      </div>
      <div class="controls stack">
        <Button look="main" icon={guess ? undefined : Lock} onPress={guess ? next : lockIn}>
          {t(guess ? onward : "guess.lockIn")}
        </Button>
        <Progress game={game} />
      </div>
    </div>
  );
}
