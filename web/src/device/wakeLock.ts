/** Keeps the screen on where the browser allows, until the returned function is called. */
export function stayAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go whenever the page is hidden.
  const hold = (): void => {
    if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    void held?.then((lock) => lock?.release());
  };
}
