import { MapPin, PenLine } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { worded } from "../../dial/Spectrum";
import { listOf, t } from "../../i18n/i18n";
import type { ClueResult } from "../../net/wire";
import { can, nameOf, seatOf } from "../../people/people";
import { aside } from "../../play/aside";
import { Prompt, type Words } from "../../play/Prompt";
import { Said } from "../../talk/Said";
import { Button } from "../../ui/Button";
import { Averages } from "./Averages";
import { Clues } from "./Clues";
import { Share } from "./Share";
import { markSeen, newOn, type Seen, seenIn } from "./seen";
import { type OwnPaceProps, type OwnPaceState, ownClues } from "./state";

interface OverviewProps extends OwnPaceProps {
  /** This player has just written a clue. */
  wrote: boolean;
  onGuess: () => void;
  onWrite: () => void;
}

/** What had been seen when this screen came into view. A tab in the background sees nothing. */
function useSeenBefore(view: OwnPaceState): Seen {
  const [before, setBefore] = useState(() => seenIn(view));
  useEffect(() => {
    const look = (): void => (document.hidden ? setBefore(seenIn(view)) : markSeen(view));
    if (!document.hidden) markSeen(view);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [view]);
  return before;
}

/** What there is to do, or what the game waits for. */
function statusOf(view: OwnPaceState): Words {
  const { pending, desk, clues, unguessed, players, you } = view;
  if (seatOf(view, you)?.out) return [aside("prompt.out"), aside("prompt.out.how")];
  if (pending) return [t("overview.yourTurn"), t("ownPace.toGuess", { count: pending })];
  if (!clues) return [t("overview.first"), t("overview.first.how")];
  if (!unguessed) return [t("overview.caughtUp"), t("overview.caughtUp.how")];
  const others = players.filter(({ id, out }) => id !== you && !out).map(({ name }) => name);
  const headline = others.length ? t("waitingFor", { names: listOf(others) }) : t("overview.noFriends");
  return [headline, t(desk ? "overview.unguessed" : "overview.full", { count: unguessed })];
}

/** The line that is shared. It has the clue and the card, which every guesser sees anyway. */
function lineOf({ clue, card }: ClueResult): string {
  const { left, right } = worded(card);
  return t("overview.line", { clue, left, right });
}

/** The start and the end of a visit: the news, what to do next, the averages and earlier clues. */
export function Overview({ view, wrote, onGuess, onWrite }: OverviewProps): VNode {
  const { you, desk, results = [], pending = 0 } = view;
  const seen = useSeenBefore(view);
  const news = results.filter((result) => newOn(result, seen, you).length);
  const newNeedles = news.flatMap((result) => newOn(result, seen, you));
  const own = ownClues(view);
  const toShare = own.find(({ needles }) => !Object.keys(needles).length);
  const sent = wrote && toShare === own[0];
  const guesses = can(view, "place");
  const main = sent ? "share" : guesses ? "guess" : desk ? "write" : "share";
  const lookOf = (button: typeof main): string => (button === main ? "main" : "");

  const words: Words = sent
    ? [t("overview.sent"), t("overview.sent.how")]
    : news.length
      ? [
          t("overview.news", { count: newNeedles.length }),
          t("overview.news.from", { names: listOf([...new Set(newNeedles)].map((id) => nameOf(view, id))) }),
        ]
      : statusOf(view);

  const share = toShare && <Share view={view} line={lineOf(toShare)} look={lookOf("share")} />;

  return (
    <div class="overview" data-phase="open">
      <div class="stack">
        <Prompt view={view} words={words} />
        <Clues view={view} results={news} seen={seen} look="news" />
        {main === "share" && share}
        <div class={news.length ? "stack next pinned" : "stack next"}>
          {guesses && (
            <Button look={lookOf("guess")} icon={MapPin} onPress={onGuess}>
              {t("overview.guess", { count: pending })}
            </Button>
          )}
          {desk && (
            <Button look={lookOf("write")} icon={PenLine} onPress={onWrite}>
              {t(desk.card ? "overview.finish" : sent ? "overview.another" : "overview.write")}
            </Button>
          )}
        </div>
        {main !== "share" && share}
        <Said view={view} />
      </div>
      <div class="stack">
        <Averages view={view} />
        {!toShare && !view.locked && <Share view={view} line={t("overview.invite")} />}
      </div>
      {results.length > news.length && (
        <section class="stack earlier">
          <h2>{t("overview.earlier")}</h2>
          <Clues view={view} results={results.filter((result) => !news.includes(result))} />
        </section>
      )}
    </div>
  );
}
