import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage";
import { useTurnTitle } from "../../group/useTurnTitle";
import { t } from "../../i18n/i18n";
import { can } from "../../people/people";
import { Writing } from "../../play/Writing";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { Guessing } from "./Guessing";
import { newOn, seenIn } from "./seen";
import { asRound, type OwnPaceProps, type OwnPaceState, ownClues } from "./state";

const Overview = lazy(async () => (await import("./Overview")).Overview, ["overview"]);
const Onlooker = lazy(async () => (await import("./Onlooker")).Onlooker, ["overview"]);

/** Where a player is in their visit. With neither field, they are at the overview. */
interface Step {
  /** The number of the clue that they are guessing, or have just guessed. */
  clue?: number;
  /** They are writing, until their latest clue is no longer this one. */
  after?: number;
}

/** A reload keeps its step. A new visit starts with the news, or else with the first clue. */
function firstStep(view: OwnPaceState): Step {
  const kept = recall<Step>(`step.${view.code}`, "sessionStorage");
  if (kept?.clue || kept?.after !== undefined) return kept;
  const seen = seenIn(view);
  return view.results?.some((result) => newOn(result, seen, view.you).length) ? {} : { clue: view.round?.number };
}

function Visit({ view }: OwnPaceProps): VNode {
  useTurnTitle(view.pending, view.group);
  const [step, setStep] = useState(() => firstStep(view));
  const { round, desk, results, you } = view;
  const latest = ownClues(view)[0]?.number ?? 0;
  const result = results?.find(({ number }) => number === step.clue);
  const clue = result ?? (can(view, "place") && round?.number === step.clue ? round : undefined);
  const writing = desk && step.after === latest;
  useLayoutEffect(() => {
    remember(`step.${view.code}`, clue || writing ? step : undefined, "sessionStorage");
    scrollTo(0, 0);
  }, [step, !clue, writing]);
  const guess = (): void => setStep({ clue: round?.number });

  if (!clue && !writing) {
    const wrote = latest > (step.after ?? latest);
    return <Overview view={view} wrote={wrote} onGuess={guess} onWrite={() => setStep({ after: latest })} />;
  }
  return (
    <>
      {clue ? (
        <Guessing key={clue.number} view={view} clue={clue} result={result} onNext={guess} />
      ) : (
        <Writing view={asRound(view, "open", { number: 0, psychic: you })} />
      )}
      <Button look="quiet later" onPress={() => setStep({})}>
        {t("ownPace.overview")}
      </Button>
    </>
  );
}

export function OwnPaceGame({ view, tv }: OwnPaceProps): VNode {
  return view.you ? <Visit view={view} /> : <Onlooker view={view} tv={tv} />;
}
