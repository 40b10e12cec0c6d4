import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { withAudience } from "../audience/report";
import { play } from "../device/sound";
import { useKeptResults } from "../group/useKeptResults";
import { explain, language, t } from "../i18n/i18n";
import type { ResultsProps } from "../modes/mode";
import type { Seat, State } from "../net/wire";
import { lazy } from "../ui/lazy";
import { Problem } from "../ui/Page";
import { useFetched } from "../ui/useFetched";
import { Keepsakes } from "./Keepsakes";
import { Entries, Outcome, OutcomeOnTv } from "./Outcome";
import type { Report } from "./report";

const MovedOn = lazy(async () => (await import("../group/MovedOn")).MovedOn, ["standings"]);

export type { ResultsProps };

export interface People {
  people: Seat[];
}

interface FrameProps<Recap> extends ResultsProps<State> {
  /** Until the recap arrives it is given only the people, so that the verdict shows at once. */
  reportOf: (recap: Partial<Recap> & People) => Report;
}

/** The game in the room: its results at the end, and before that the rounds so far. */
function LatestGame<Recap>({ view, tv, season, children, reportOf }: FrameProps<Recap>): VNode {
  const over = view.phase === "over";
  const fetched = useFetched<Recap & People>(
    `rooms/${view.code}/recap?language=${language.value}`,
    `${view.round?.number}${view.phase}`,
  );
  const report = reportOf({ people: view.players, ...fetched?.value } as Partial<Recap> & People);
  useEffect(() => {
    if (over && report.verdict.won) play("win");
  }, []);
  const movedOn = useKeptResults(view, over && !tv && report.entries.length > 0);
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
  if (tv) return <OutcomeOnTv report={report} season={season} />;
  return (
    <Outcome report={report} season={season}>
      {movedOn ? <MovedOn /> : <div class="row spread">{children}</div>}
      {problem}
      <Keepsakes view={view} report={report} />
    </Outcome>
  );
}

export function ResultsFrame<Recap>(props: FrameProps<Recap>): VNode {
  const { view, past } = props;
  const reportOf: typeof props.reportOf = (recap) => withAudience(props.reportOf(recap), view);
  if (!past) return <LatestGame {...props} reportOf={reportOf} />;
  const report = reportOf({ people: view.players, ...past } as unknown as Partial<Recap> & People);
  return (
    <Outcome report={report}>
      <Keepsakes view={view} report={report} endedAt={past.game.endedAt} />
    </Outcome>
  );
}
