import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { tryFetch } from "./http";

const LONG_LIST = "x".repeat(700_000);
/** What that list takes at 250 kbit/s. */
const SLOW_MS = 22_400;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Fetches from a line that takes upMs to begin its answer, and downMs to finish it. */
async function overLine(body: string, upMs: number, answer: string, downMs: number) {
  let signal: AbortSignal;
  const take = (ms: number) =>
    new Promise((resolve, reject) => {
      setTimeout(resolve, ms);
      signal.onabort = reject;
    });
  vi.stubGlobal("fetch", async (_: string, init: { signal: AbortSignal }) => {
    ({ signal } = init);
    await take(upMs);
    return new Response(null, { headers: { "Content-Length": `${answer.length}` } });
  });
  const result = tryFetch("cards", () => take(downMs).then(() => "read"), { body });
  await vi.runAllTimersAsync();
  return result;
}

test("a long list has time to go up and to come down a slow line", async () => {
  expect(await overLine(LONG_LIST, SLOW_MS, LONG_LIST, SLOW_MS)).toBe("read");
});

test("a short request or answer that takes as long is given up on", async () => {
  expect(await overLine("{}", SLOW_MS, "{}", 0)).toBeUndefined();
  expect(await overLine("{}", 0, "{}", SLOW_MS)).toBeUndefined();
});
