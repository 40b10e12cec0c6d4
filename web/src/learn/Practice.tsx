import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, language, t } from "../i18n/i18n";
import { BULLSEYE, type Question } from "../net/wire";
import { dialEntry } from "../recap/dialEntry";
import { Outcome } from "../recap/Outcome";
import type { Shown } from "../recap/report";
import { Button, Link } from "../ui/Button";
import { Page, Problem } from "../ui/Page";
import { useFetched } from "../ui/useFetched";
import { PracticeRound } from "./PracticeRound";
import { dealtBefore, newGame, type PracticeGame, savedGame, saveGame, totalOf } from "./practiceGame";

function reportOf(game: PracticeGame): Shown {
  const total = totalOf(game);
  const most = game.questions.length * BULLSEYE;
  const rating = Math.min(3, Math.floor((4 * total) / most)) as 0 | 1 | 2 | 3;
  return {
    verdict: {
      headline: t("practice.total", { total, most }),
      detail: t(`practice.rating.${rating}`),
      won: rating > 1,
    },
    entries: game.guesses.map(({ pos, target, points }, i) =>
      dialEntry({
        ...(game.questions[i] as Question),
        turn: i + 1,
        target,
        shared: { pos, team: "group" },
        tags: [{ team: "group", text: `+${points}` }],
      }),
    ),
  };
}

function Deal({ tag, onDealt }: { tag: string; onDealt: (game: PracticeGame) => void }): VNode {
  const [skip] = useState(() => dealtBefore(tag));
  const dealt = useFetched<Question[]>(`practice?language=${tag}&skip=${skip}`);
  useEffect(() => {
    if (dealt?.value) onDealt(newGame(tag, dealt.value));
  }, [dealt]);
  return <Problem text={dealt?.error && explain(dealt.error)} />;
}

function Game({ tag }: { tag: string }): VNode {
  const [game, setGame] = useState(() => savedGame(tag));
  const change = (next: PracticeGame | undefined): void => {
    saveGame(tag, next);
    setGame(next);
    scrollTo(0, 0);
  };
  if (!game) return <Deal tag={tag} onDealt={change} />;
  if (game.index < game.questions.length) return <PracticeRound game={game} onChange={change} />;
  return (
    <Outcome report={reportOf(game)}>
      <div class="row spread">
        <Link to="" look="main">
          {t("practice.withFriends")}
        </Link>
        <Button onPress={() => change(undefined)}>{t("practice.again")}</Button>
      </div>
      <p class="hint">{t("practice.about")}</p>
    </Outcome>
  );
}

export function Practice(): VNode {
  return (
    <Page look="practice">
      <Game key={language.value} tag={language.value} />
    </Page>
  );
}
