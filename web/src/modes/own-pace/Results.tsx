import type { VNode } from "preact";
import { tokenFor } from "../../device/identity";
import { explain, language, t } from "../../i18n/i18n";
import type { OwnPaceRecap } from "../../net/wire";
import { Entries } from "../../recap/Outcome";
import { ResultsFrame, type ResultsProps } from "../../recap/Results";
import { Problem } from "../../ui/Page";
import { useFetched } from "../../ui/useFetched";
import { reportOf } from "./report";
import type { OwnPaceProps, OwnPaceState } from "./state";

/** Until the end, each player has a recap of their own: the clues that they wrote or guessed. */
function SoFar({ view }: OwnPaceProps): VNode {
  const fetched = useFetched<OwnPaceRecap>(
    `rooms/${view.code}/recap?language=${language.value}`,
    undefined,
    tokenFor(view.code),
  );
  if (!fetched?.value) return <Problem text={fetched?.error && explain(fetched.error)} />;
  const { entries } = reportOf(view, fetched.value);
  return entries.length ? <Entries entries={entries.reverse()} /> : <p class="hint">{t("overview.nothingYet")}</p>;
}

export function Results(props: ResultsProps<OwnPaceState>): VNode {
  if (props.view.phase !== "over") return <SoFar view={props.view} />;
  return <ResultsFrame<OwnPaceRecap> {...props} reportOf={(recap) => reportOf(props.view, recap)} />;
}
