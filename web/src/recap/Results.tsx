import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { play } from "../device/sound";
import { explain, t } from "../i18n/i18n";
import type { Seat, State } from "../net/wire";
import { Problem } from "../ui/Page";
import { useFetched } from "../ui/useFetched";
import { Keepsakes } from "./Keepsakes";
import { Entries, Outcome, OutcomeOnTv } from "./Outcome";
import type { Report } from "./report";

export interface People {
  people: Seat[];
}

export interface ResultsProps<View> {
  view: View;
  tv?: boolean;
  /** The buttons to play again. */
  children?: ComponentChildren;
}

interface FrameProps<Recap> extends ResultsProps<State> {
  /** Until the recap arrives it is given only the people, so that the verdict shows at once. */
  reportOf: (recap: Partial<Recap> & People) => Report;
}

/** Fetches the recap of the room's game. It shows the results at the end, and before that the rounds so far. */
export function ResultsFrame<Recap>({ view, tv, children, reportOf }: FrameProps<Recap>): VNode {
  const over = view.phase === "over";
  const fetched = useFetched<Recap & People>(`rooms/${view.code}/recap`, `${view.round?.number}${view.phase}`);
  const report = reportOf({ people: view.players, ...fetched?.value } as Partial<Recap> & People);
  useEffect(() => {
    if (over && report.verdict.won) play("win");
  }, []);
  const problem = <Problem text={fetched?.error && explain(fetched.error)} />;

  if (!over) {
    return (
      <>
        {problem}
        {fetched?.value && !report.entries.length && <p class="hint">{t("recap.empty")}</p>}
        <Entries entries={[...report.entries].reverse()} note={report.note} />
      </>
    );
  }
  if (tv) return <OutcomeOnTv report={report} />;
  return (
    <Outcome report={report}>
      <div class="row spread">{children}</div>
      {problem}
      {report.entries.length > 0 && <Keepsakes report={report} caption={t(`mode.${view.settings.mode}`)} />}
    </Outcome>
  );
}
