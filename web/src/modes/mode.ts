import type { ComponentChildren, FunctionComponent } from "preact";
import type { FinishedGame } from "../net/wire";

export interface ScreenProps<View> {
  view: View;
  /** True on the big screen, which shows and never plays. */
  tv?: boolean;
}

export interface ResultsProps<View> extends ScreenProps<View> {
  /** The recap of a game from the room's list. */
  past?: { game: FinishedGame };
  /** The room's standings. */
  season?: ComponentChildren;
  /** The buttons to play again. */
  children?: ComponentChildren;
}

/** The screens of one mode. Make each component with `lazy`, so that only its players load it. */
export interface ModePage<View> {
  /** Every phase between the lobby and the end. */
  Screen: FunctionComponent<ScreenProps<View>>;
  /** The middle of the top bar during a game. Without one, the bar shows the game's name. */
  Scoreboard?: FunctionComponent<ScreenProps<View>>;
  /** The verdict, recap, image and CSV at the end, or the rounds so far. */
  Results: FunctionComponent<ResultsProps<View>>;
}
