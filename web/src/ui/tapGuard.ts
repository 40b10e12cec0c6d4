import { signal } from "@preact/signals";

const HOLD_MS = 450;

/** True just after the screen has changed, when a tap was still meant for the last one. */
export const tapsHeld = signal(false);

let release: number | undefined;

export function holdTaps(): void {
  tapsHeld.value = true;
  clearTimeout(release);
  release = setTimeout(() => {
    tapsHeld.value = false;
  }, HOLD_MS);
}
