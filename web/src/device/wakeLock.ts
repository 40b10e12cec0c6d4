import type { ScreenHold } from "./screenHold";

// The browser lets go whenever the page is hidden, and WebKit agrees only during a gesture.
const CHANCES = ["visibilitychange", "click", "keydown"];

function wakeLock(): ScreenHold {
  let lock: WakeLockSentinel | undefined;
  let asking: Promise<void> | undefined;
  return {
    hold(): void {
      if (asking || (lock && !lock.released)) return;
      const answered = (granted?: WakeLockSentinel): void => {
        lock = granted;
        asking = undefined;
      };
      asking = navigator.wakeLock.request("screen").then(answered, () => answered());
    },
    release: () => void Promise.resolve(asking).then(() => lock?.release()),
  };
}

/** Keeps the screen on, until the returned function is called. */
export function stayAwake(): () => void {
  // There is no wake lock on plain http, or before Safari 16.4.
  const way = navigator.wakeLock ? Promise.resolve(wakeLock()) : import("./silentVideo").then((it) => it.silentVideo());
  const hold = (): void => void way.then((screen) => document.hidden || screen.hold());
  hold();
  for (const name of CHANCES) document.addEventListener(name, hold);
  return () => {
    for (const name of CHANCES) document.removeEventListener(name, hold);
    void way.then((screen) => screen.release());
  };
}
