import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { STILL, sees } from "./support/play";

test("practice keeps a total, survives a reload and a double tap, and repeats no clue", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.page.goto("./");
  await ana.page.getByRole("link", { name: "Try it alone" }).click();
  const clue = ana.page.locator(".clue bdi");
  const clues = new Set<string>();
  let total = 0;
  for (let round = 1; round <= 5; round++) {
    await sees(ana, `Clue ${round} of 5`);
    await expect(ana.page.locator(".wedges")).toHaveCount(0);
    const asked = await clue.innerText();
    clues.add(asked);
    await ana.dragTo(round * 160, 2);
    await ana.button("Lock it in").dblclick({ delay: 60 });
    await sees(ana, "The target is ");
    total += Number(/\d/.exec(await ana.page.locator(".prompt p").innerText())[0]);
    if (round === 2) {
      await ana.page.reload();
      await expect(clue).toHaveText(asked);
      await ana.showsDialAt(320);
      await inspect(ana, "practice-reveal", { fits: true });
    }
    await sees(ana, `Score ${total}`);
    await ana.button(round < 5 ? "Next round" : "See the result").dblclick({ delay: 60 });
  }
  await ana.page.reload();
  await expect(ana.heading).toHaveText(`${total} out of 20`);
  await expect(ana.page.locator(".past .display")).toHaveText([...clues]);
  await inspect(ana, "practice-result");

  // Each new game is dealt on top of all the earlier ones.
  for (let game = 2; game <= 5; game++) {
    const dealt = ana.page.waitForResponse(/practice\?.*skip=/);
    await (game === 2 ? ana.press("Again") : ana.page.reload());
    for (const question of await (await dealt).json()) clues.add(question.clue);
    await sees(ana, "Clue 1 of 5");
    await ana.page.evaluate(() => localStorage.removeItem("wavelength.practice.en"));
  }
  expect(clues.size).toBe(25);
});

test("how to play covers every mode, and its dial scores", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.page.goto("./how-to-play");
  await ana.press("Open the shutter");
  for (const [position, points] of [
    [290, 4],
    [335, 3],
    [200, 2],
    [800, 0],
  ]) {
    await ana.dragTo(position);
    await sees(ana, `That’s ${points} points.`);
  }
  await expect(ana.page.getByRole("heading", { level: 2 })).toContainText(["Teams", "Co-op", "Party", "Numbers"]);
  for (const way of ["Rivals", "Everyone writes at once", "Hunches", "Pace and timers"]) {
    await expect(ana.page.getByRole("heading", { name: way })).toBeVisible();
  }
  await sees(ana, "CMYK");
});

test("the manifest, its icons and the link preview load", async ({ newPhone }) => {
  const { page } = await newPhone("Ana", STILL);
  await page.goto("./");
  const manifestUrl = await page.locator("link[rel=manifest]").evaluate((link: HTMLLinkElement) => link.href);
  const manifest = await (await page.request.get(manifestUrl)).json();
  expect(manifest).toMatchObject({ name: "Wavelength", display: "standalone" });
  const sizeOf = (url: string) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, new URL(url, manifestUrl).href);
  expect(await Promise.all(manifest.icons.map(({ src }) => sizeOf(src)))).toEqual(["192x192", "512x512"]);
  expect(await sizeOf(await page.locator("link[rel=apple-touch-icon]").getAttribute("href"))).toBe("192x192");
  expect(await sizeOf(await page.locator("meta[property='og:image']").getAttribute("content"))).toBe("1200x630");
});
