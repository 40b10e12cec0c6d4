import type { VNode } from "preact";
import type { NumbersRecap } from "../../net/wire";
import { ResultsFrame, type ResultsProps } from "../../recap/Results";
import { reportOf } from "./report";
import type { NumbersState } from "./state";

export function Results(props: ResultsProps<NumbersState>): VNode {
  const { early, round } = props.view;
  const summary = { early, ranking: round?.ranking, unplayed: round?.unplayed };
  return <ResultsFrame<NumbersRecap> {...props} reportOf={(recap) => reportOf(summary, recap)} />;
}
