import type { CDPSession, Page } from "@playwright/test";
import { Bot } from "../e2e/support/bot";
import { placeAround, seatBots, toGuessOf, writeAll } from "../e2e/support/bots";
import { gather, rolesIn, test } from "../e2e/support/fixtures";
import { start } from "../e2e/support/play";

// Measures the page on a slowed CPU and prints the figures. It judges nothing, so CI does not run it.
const RUNS = 5;
const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const DRAG_MS = 5000;
// From the first needle's drop until the standings are in their new order.
const REVEAL_MS = 4000;
const FRAME_MS = 1000 / 60;

function report(what: string, values: number[]): void {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(1));
  console.log(`${what}: ${sorted[Math.floor(sorted.length / 2)]} (${sorted[0]} to ${sorted.at(-1)})`);
}

async function slow(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return session;
}

function reportFrames(what: string, runs: number[][], ms: number): void {
  report(
    `${what}, frames a second`,
    runs.map((gaps) => (1000 * gaps.length) / gaps.reduce((a, b) => a + b)),
  );
  report(
    `${what}, late frames in ${ms} ms`,
    runs.map((gaps) => gaps.filter((gap) => gap > 1.5 * FRAME_MS).length),
  );
}

function frameGaps(page: Page, ms: number): Promise<number[]> {
  return page.evaluate(async (duration) => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    const times = [await frame()];
    while (times[times.length - 1] - times[0] < duration) times.push(await frame());
    return times.slice(1).map((time, i) => time - times[i]);
  }, ms);
}

test("the join form, with an empty cache", async ({ newPhone }) => {
  const code = await (await newPhone("Ana")).host();
  // The first takes a name and a tap. The language list comes with the script, which sends the join.
  const parts = { "join form takes a name": "form input", "script has drawn the page": "select option" };
  const runs: PerformanceEntry[] = [];
  for (let run = 0; run < RUNS; run++) {
    const { page } = await newPhone("Bo");
    const session = await slow(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", NETWORK);
    await page.addInitScript((selectors) => {
      for (const [name, selector] of Object.entries(selectors)) {
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          watcher.disconnect();
          requestAnimationFrame(() => setTimeout(() => performance.mark(name)));
        });
        watcher.observe(document, { childList: true, subtree: true });
      }
    }, parts);
    await page.goto(`./${code}`);
    await page.waitForFunction(() => performance.getEntriesByType("mark").length === 2);
    runs.push(...(await page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON()))));
    await page.close();
  }
  for (const what of [...Object.keys(parts), "first-contentful-paint"]) {
    report(
      `${what}, ms`,
      runs.filter(({ name }) => name === what).map(({ startTime }) => startTime),
    );
  }
});

test("a drag, on the dragger's phone and on a friend's", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], { deviceScaleFactor: 2 });
  await start(phones[0], "Party");
  const { psychic, guessers } = await rolesIn(phones, "choose");
  await psychic.choose();
  await psychic.press("I said it aloud");
  const [dragger] = guessers;
  await dragger.dragTo(500);
  const box = await dragger.dial.boundingBox();
  const touch = await dragger.page.context().newCDPSession(dragger.page);
  const finger = (): { x: number; y: number }[] => [
    { x: box.x + box.width * (0.5 + 0.4 * Math.sin(performance.now() / 400)), y: box.y + box.height * 0.6 },
  ];

  // One page is slowed at a time, because slowing one keeps a whole core busy.
  for (const [who, { page }] of Object.entries({ dragger, friend: psychic })) {
    const slowed = await slow(page);
    const runs: number[][] = [];
    for (let run = 0; run < RUNS; run++) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: finger() });
      const moving = setInterval(
        () => void touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: finger() }),
        FRAME_MS,
      );
      runs.push(await frameGaps(page, DRAG_MS));
      clearInterval(moving);
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await slowed.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    reportFrames(who, runs, DRAG_MS);
  }
});

for (const players of [14, 100]) {
  test(`the reveal of Rivals with ${players} players`, async ({ newPhone, server }) => {
    await server.stop();
    await server.start("--no-rate-limits");
    const host = await Bot.host(server, "Zoe", { mode: "rivals" });
    const bots = [host, ...(await seatBots(server, host.code, players - 2))];
    await host.act({ type: "start" });
    await Promise.all(bots.map(writeAll));
    // Ana joins after the writing, so she guesses in every round.
    const ana = await newPhone("Ana", { deviceScaleFactor: 2 });
    await ana.join(host.code);
    await slow(ana.page);
    const runs: number[][] = [];
    for (let run = 0; run < RUNS; run++) {
      const target = await toGuessOf(ana, bots);
      await placeAround(bots, target);
      await ana.dragTo(target);
      await ana.press("Place my needle");
      await ana.page.waitForFunction(() => document.querySelector("[data-phase=reveal]"));
      runs.push(await frameGaps(ana.page, REVEAL_MS));
      await host.act({ type: "next" });
    }
    reportFrames(`reveal with ${players}`, runs, REVEAL_MS);
  });
}
