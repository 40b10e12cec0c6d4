import { useSignal } from "@preact/signals";
import { Lock } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { play } from "../device/sound";
import { Dial } from "../dial/Dial";
import { explain, language, t } from "../i18n/i18n";
import { post } from "../net/api";
import { type Answer, BULLSEYE, MIDDLE, type Question } from "../net/wire";
import { Clue } from "../play/Clue";
import { cueFor, verdict } from "../play/useReveal";
import { Button, Link } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { Page, Problem } from "../ui/Page";
import { toast } from "../ui/Toast";
import { holdTaps } from "../ui/tapGuard";
import { useFetched } from "../ui/useFetched";

function Rounds({ path, onAgain }: { path: string; onAgain: () => void }): VNode | null {
  const dealt = useFetched<Question[]>(path);
  const needle = useSignal<number>(MIDDLE);
  const [answers, setAnswers] = useState<Answer[]>([]);
  const [index, setIndex] = useState(0);
  const questions = dealt?.value ?? [];
  const question = questions[index];
  if (!question) return <Problem text={dealt?.error && explain(dealt.error)} />;

  const answer = answers[index];
  const total = answers.reduce((sum, { points }) => sum + points, 0);
  const finished = answers.length === questions.length;
  const outcome = (points: number): { points: number; bullseye: boolean } => ({
    points,
    bullseye: points === BULLSEYE,
  });

  const lockIn = async (): Promise<void> => {
    const pos = needle.peek();
    const { value, error } = await post<Answer>(path, { id: question.id, pos });
    if (error) return toast(explain(error));
    holdTaps();
    needle.value = pos;
    play(cueFor(outcome(value.points)));
    setAnswers([...answers, value]);
  };
  const next = (): void => {
    holdTaps();
    needle.value = MIDDLE;
    setIndex(index + 1);
  };
  const move = (pos: number): void => {
    needle.value = pos;
  };

  let detail = answer ? t("practice.points", { count: answer.points }) : t("prompt.guess.how");
  if (finished) detail = t("practice.total", { total, most: questions.length * BULLSEYE });
  return (
    <div class="stage">
      <div class="prompt" aria-live="polite" aria-atomic="true">
        <h1>{answer ? verdict(outcome(answer.points)) : t("prompt.guess")}</h1>
        <p>{detail}</p>
      </div>
      <div class="feature">
        <div class="clue-row">
          <Clue by={t("practice.round", { round: index + 1, rounds: questions.length })} text={question.clue} />
        </div>
        <Dial
          needle={needle}
          card={question.card}
          target={answer?.target}
          centre={BULLSEYE}
          hit={answer && needle.peek()}
          points={answer?.points}
          onMove={answer ? undefined : move}
        >
          {answer?.points === BULLSEYE && <Confetti />}
        </Dial>
      </div>
      <div class="controls stack">
        {finished ? (
          <div class="row spread">
            <Button onPress={onAgain}>{t("practice.again")}</Button>
            <Link to="" look="main">
              {t("practice.withFriends")}
            </Link>
          </div>
        ) : (
          <Button look="main" icon={answer ? undefined : Lock} onPress={answer ? next : lockIn}>
            {t(answer ? "nextRound" : "guess.lockIn")}
          </Button>
        )}
        <p class="hint">{t("practice.about")}</p>
      </div>
    </div>
  );
}

export function Practice(): VNode {
  const [game, setGame] = useState(0);
  const path = `practice?language=${language.value}`;
  return (
    <Page look="practice">
      <Rounds key={`${path}${game}`} path={path} onAgain={() => setGame(game + 1)} />
    </Page>
  );
}
