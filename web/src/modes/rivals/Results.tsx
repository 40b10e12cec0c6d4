import type { VNode } from "preact";
import type { RivalsRecap, RivalsView, State } from "../../net/wire";
import { ResultsFrame, type ResultsProps } from "../../recap/Results";
import { reportOf } from "./report";

export function Results(props: ResultsProps<State & RivalsView>): VNode {
  const { early, played, ranking } = props.view;
  return <ResultsFrame<RivalsRecap> {...props} reportOf={(recap) => reportOf({ early, played, ranking }, recap)} />;
}
