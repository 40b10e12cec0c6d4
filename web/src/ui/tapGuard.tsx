// A tap often changes the screen, so a second tap would hit whatever moved under the finger.
// For a moment, an invisible shield takes such taps.
import { signal } from "@preact/signals";
import type { VNode } from "preact";

const HOLD_MS = 450;
const CONTROLS = "a,button,label,summary,.backdrop";

/** True just after the game has moved on, when a tap or a key was still meant for the last step. */
export const tapsHeld = signal(false);
/** Where the last tap was, as a style. */
const lastTap = signal<string | undefined>(undefined);

let holdEnds: number | undefined;
let tapEnds: number | undefined;

/** Shields the whole page. For a change of screen that this player's tap did not cause at once. */
export function holdTaps(): void {
  tapsHeld.value = true;
  clearTimeout(holdEnds);
  holdEnds = setTimeout(() => {
    tapsHeld.value = false;
  }, HOLD_MS);
}

/** Shields the spot of every tap on a control, unless it is inside an element marked data-repeats. */
export function guardTaps(): void {
  const shieldSpot = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    const control = (target as Element).closest(CONTROLS);
    // A click made with the keyboard has no detail.
    if (!detail || !control || control.closest("[data-repeats]")) return;
    lastTap.value = `left:${clientX}px;top:${clientY}px`;
    clearTimeout(tapEnds);
    tapEnds = setTimeout(() => {
      lastTap.value = undefined;
    }, HOLD_MS);
  };
  document.addEventListener("click", shieldSpot, true);
}

function keepFocus(event: Event): void {
  event.preventDefault();
}

/** A sheet lies above the page's shield, so it has its own. A new step of the game does not change a sheet. */
export function TapShield({ inSheet }: { inSheet?: boolean }): VNode | null {
  const whole = tapsHeld.value && !inSheet;
  if (!whole && !lastTap.value) return null;
  return (
    <div
      class={whole ? "shield" : "shield spot"}
      style={whole ? undefined : lastTap.value}
      aria-hidden="true"
      onMouseDown={keepFocus}
    />
  );
}
