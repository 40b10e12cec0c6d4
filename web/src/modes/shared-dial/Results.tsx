import type { VNode } from "preact";
import type { SharedDialRecap } from "../../net/wire";
import { ResultsFrame, type ResultsProps } from "../../recap/Results";
import { reportOf } from "./report";
import type { DialState } from "./state";

export function Results(props: ResultsProps<DialState>): VNode {
  const { settings, early, played, scores, winner, rating } = props.view;
  const summary = { mode: settings.mode, early, played, scores, winner, rating };
  return <ResultsFrame<SharedDialRecap> {...props} reportOf={(recap) => reportOf(summary, recap)} />;
}
