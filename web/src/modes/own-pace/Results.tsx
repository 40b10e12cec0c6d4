import type { VNode } from "preact";
import type { OwnPaceRecap } from "../../net/wire";
import { ResultsFrame, type ResultsProps } from "../../recap/Results";
import { reportOf } from "../rivals/report";
import type { OwnPaceState } from "./state";

export function Results(props: ResultsProps<OwnPaceState>): VNode {
  return (
    <ResultsFrame<OwnPaceRecap>
      {...props}
      reportOf={(recap) => reportOf({ played: recap.rounds?.length, early: true }, recap)}
    />
  );
}
