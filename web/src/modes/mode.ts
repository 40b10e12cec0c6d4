import type { IconNode } from "lucide";
import type { ComponentChildren, FunctionComponent } from "preact";

/** What a group wants from a game. The lobby sorts the modes by it. */
export const WANTS = ["inTeams", "together", "eachAlone", "overDays"] as const;
export type Want = (typeof WANTS)[number];

export interface ScreenProps<View> {
  view: View;
  /** True on the big screen, which shows and never plays. */
  tv?: boolean;
}

/** All that the page knows about one mode. Make each component with `lazy`, so that only its players load it. */
export interface ModePage<View> {
  icon: IconNode;
  want: Want;
  /** Every phase between the lobby and the end. */
  Screen: FunctionComponent<ScreenProps<View>>;
  /** The middle of the top bar during a game. Without one, the bar shows the game's name. */
  Scoreboard?: FunctionComponent<ScreenProps<View>>;
  /** The verdict, recap, image and CSV at the end, or the rounds so far. Its children are the buttons to play again. */
  Results: FunctionComponent<ScreenProps<View> & { children?: ComponentChildren }>;
}
