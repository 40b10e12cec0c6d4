/** A way to keep the screen on. hold may be called at any time, and does nothing if the screen is held already. */
export interface ScreenHold {
  hold(): void;
  release(): void;
}
