import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/i18n";
import { Fit } from "../ui/Fit";
import { Banner } from "./Banner";
import { Highlights } from "./Highlights";
import type { Entry, Shown } from "./report";
import { Standings } from "./Standings";

// The more people there are, the more of the rounds' space a TV gives to the standings.
const FEW = 4;
const CROWD = 8;

export function Entries({ entries, note }: { entries: Entry[]; note?: string }): VNode | null {
  if (!entries.length) return null;
  return (
    <>
      {note && <p class="hint">{note}</p>}
      <ol class="history">{entries.map((entry) => entry.card)}</ol>
    </>
  );
}

interface OutcomeProps {
  report: Shown;
  /** The room's standings. */
  season?: ComponentChildren;
}

/** The results of a game. Its children, such as buttons, come right after the verdict. */
export function Outcome({ report, season, children }: OutcomeProps & { children: ComponentChildren }): VNode {
  // Without a podium, only the standings say who was ahead.
  const standingsFirst = !report.verdict.won && report.standings?.rows.some((row) => row.place);
  return (
    <div class="over stack" data-phase="over">
      <Banner report={report} />
      <div class="stack again">{children}</div>
      {standingsFirst && <Standings table={report.standings} won={report.verdict.won} />}
      <Highlights report={report} />
      {!standingsFirst && <Standings table={report.standings} won={report.verdict.won} />}
      <Standings table={report.audience} />
      {season}
      <Entries {...report} />
    </div>
  );
}

export function OutcomeOnTv({ report, season }: OutcomeProps): VNode {
  const people = (report.standings?.rows.length ?? 0) + (report.audience?.rows.length ?? 0);
  const crowded = people > CROWD;
  const entries = crowded ? [] : report.entries.slice(people > FEW ? -4 : -8);
  const partial = entries.length < report.entries.length;
  return (
    <div class={`over halves ${crowded ? "crowded" : ""}`} data-phase="over">
      <Fit>
        <Banner report={report} />
        <Highlights report={report} />
        {season}
      </Fit>
      {report.entries.length > 0 && (
        <Fit>
          <Standings table={report.standings} won={report.verdict.won} />
          <Standings table={report.audience} />
          <Entries entries={entries} note={partial ? t("recap.latest", { count: entries.length }) : report.note} />
        </Fit>
      )}
    </div>
  );
}
