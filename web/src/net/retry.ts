import { signal } from "@preact/signals";

const MAX_DELAY_MS = 3000;

/** How many loads have failed and are being tried again. */
export const failedLoads = signal(0);

/** How long to wait after some failures in a row. The jitter spreads out a crowd that lost the server together. */
export function retryDelay(failures: number): number {
  return Math.min(MAX_DELAY_MS, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Waits, but no longer than until the network returns. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, ms);
  });
}

/** Repeats an attempt until it gives something other than undefined. */
export async function keepTrying<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (let failures = 0; ; failures++) {
    const result = await attempt();
    if (result !== undefined) {
      if (failures) failedLoads.value--;
      return result;
    }
    if (!failures) failedLoads.value++;
    await pause(retryDelay(failures));
  }
}
