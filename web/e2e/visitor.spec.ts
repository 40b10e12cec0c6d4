import { gzipSync } from "node:zlib";
import { expect, rolesIn, test } from "./support/fixtures";
import { playRound, STILL, sees, start } from "./support/play";

test("a lone visitor plays five rounds of practice", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.page.goto("./");
  await ana.page.getByRole("link", { name: "Try it alone" }).click();
  const clues = new Set<string>();
  let total = 0;
  for (let round = 1; round <= 5; round++) {
    await sees(ana, `Clue ${round} of 5`);
    await expect(ana.page.locator(".wedges")).toHaveCount(0);
    clues.add(await ana.page.locator(".clue bdi").innerText());
    await ana.dragTo(round * 160);
    await ana.press("Lock it in");
    await sees(ana, "The target is ");
    total += Number((await ana.page.locator(".hub-points").allTextContents())[0] ?? 0);
    if (round < 5) await ana.press("Next round");
  }
  expect(clues.size).toBe(5);
  await sees(ana, `You scored ${total} out of 20 in all.`);
  await ana.press("Again");
  await sees(ana, "Clue 1 of 5");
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

for (const mode of ["Party", "Numbers"]) {
  test(`joining and playing ${mode} loads at most 35 KB of gzipped script`, async ({ newPhone }) => {
    const phones = [await newPhone("Ana", STILL), await newPhone("Bo", STILL)];
    const [ana, bo] = phones;
    const scripts: Promise<Buffer>[] = [];
    bo.page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
    await bo.join(await ana.host());
    await start(ana, mode);
    if (mode === "Party") await playRound(phones, (target) => target);
    else await rolesIn(phones, "agree");

    const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`${mode}: ${bytes} bytes of gzipped script`);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(35 * 1024);
  });
}
