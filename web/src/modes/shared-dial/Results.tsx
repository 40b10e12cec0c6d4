import type { VNode } from "preact";
import type { State } from "../../net/wire";
import { GameOver } from "../../recap/GameOver";
import { Recap } from "../../recap/Recap";
import type { ScreenProps } from "../mode";

export function Results({ view, tv }: ScreenProps<State>): VNode {
  return view.phase === "over" ? <GameOver view={view} tv={tv} /> : <Recap view={view} />;
}
