import { Bot } from "./support/bot";
import { expect, test } from "./support/fixtures";
import { STILL } from "./support/play";

test("the screen is kept on in a room, from the first gesture if need be, and let go outside", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  // A headless browser has no screen to keep on. This one, like WebKit, agrees only during a gesture.
  await ana.page.addInitScript(`
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== "click") throw new Error("not allowed");
      locks++;
      return { release: () => locks-- };
    }`);
  const locks = () => ana.page.evaluate("locks");
  await ana.host();
  await ana.page.reload();
  await ana.reaches("lobby");
  expect(await locks()).toBe(0);
  await ana.press("Menu");
  await ana.press("Close");
  expect(await locks()).toBe(1);
  await ana.page.evaluate(() => history.back());
  await expect.poll(locks).toBe(0);
});

test("on plain http a video keeps the screen on, and never ends", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana", { ...STILL, baseURL: `http://party.test:${server.port}` });
  await ana.host();
  const video = ana.page.locator("video");
  const time = () => video.evaluate((element: HTMLVideoElement) => element.currentTime);
  await expect.poll(time).toBeGreaterThan(0);
  await expect(video).toBeInViewport({ ratio: 1 });
  await video.evaluate((element: HTMLVideoElement) => {
    element.currentTime = element.duration - 5;
  });
  await expect.poll(time).toBeLessThan(5);
  await expect(video).toHaveJSProperty("paused", false);
  await ana.page.goBack();
  await expect(video).toHaveCount(0);
});

/** Does what a browser's translator does: it swaps every new piece of text for an element with other words. */
function translatePage() {
  const translate = () => {
    for (const element of document.querySelectorAll("#app :not(font, svg *)")) {
      for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
      }
    }
    requestAnimationFrame(translate);
  };
  translate();
}

test("a translated page follows the game as an untranslated one does", async ({ newPhone, server }) => {
  const ana = await Bot.host(server, "Ana", { mode: "party" });
  const bo = await Bot.join(server, ana.code, "Bo");
  const [plain, translated] = [await newPhone("Plain", STILL), await newPhone("Translated", STILL)];
  for (const phone of [plain, translated]) await phone.watch(ana.code);
  await translated.page.evaluate(translatePage);
  const agree = async (phase: string) => {
    await plain.reaches(phase);
    await expect(async () => {
      const wanted = await plain.page.locator("#app").textContent();
      expect((await translated.page.locator("#app").textContent()).toUpperCase()).toBe(wanted.toUpperCase());
      expect(await translated.heading.textContent()).toBe((await plain.heading.textContent()).toUpperCase());
    }).toPass({ timeout: 30_000 });
  };

  await ana.act({ type: "start" });
  for (const clue of ["Llama", "Alpaca"]) {
    await Promise.all([ana.reaches("choose"), bo.reaches("choose"), agree("choose")]);
    const [psychic, guesser] = ana.state.round.psychic === ana.id ? [ana, bo] : [bo, ana];
    await psychic.act({ type: "choose", option: 0 });
    await psychic.act({ type: "clue", text: clue, anyway: true });
    await agree("guess");
    await guesser.act({ type: "confirm", pos: 500 });
    await agree("reveal");
    await ana.act({ type: "next" });
  }
});
