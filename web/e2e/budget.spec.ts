import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../src/net/wire";
import { almostFullRoom, LIVE_MODES, playToReveal } from "./support/autoplay";
import { Bot } from "./support/bot";
import { expect, test } from "./support/fixtures";
import { STILL } from "./support/play";

const BUDGET = 35_840;

function gzippedSize(path: string) {
  return gzipSync(readFileSync(new URL(`../dist${path}`, import.meta.url)), { level: 9 }).length;
}

for (const mode of LIVE_MODES) {
  test(`a guest's first game of ${mode} needs at most 35 KB of script and messages`, async ({ newPhone, server }) => {
    const bots = await almostFullRoom(server, mode);
    const [host] = bots;
    // Not English, which has no file of refusals. Every other language loads the same files.
    const guest = await newPhone("Dee", { ...STILL, locale: "ja" });
    const paths = new Set<string>();
    guest.page.on(
      "request",
      (request) => /\.js(on)?$/.test(request.url()) && paths.add(new URL(request.url()).pathname),
    );
    await guest.page.goto(`./${host.code}`);
    await guest.page.getByRole("textbox").fill(guest.name);
    await guest.page.locator("[type=submit]").click();
    await guest.reaches("lobby");
    const [ticket] = JSON.parse(await guest.page.evaluate(() => localStorage["wavelength.seats"]));
    bots.push(await Bot.inSeat(server, guest.name, ticket));

    // One round for each player, so that the guest sees every role.
    for (const [i] of bots.entries()) {
      await host.act({ type: i ? "next" : "start" });
      await playToReveal(bots, async ({ bot, action }) => {
        await guest.reaches(bot.state.phase);
        for (const rival of bots) if (rival.state.can.includes("hunch")) await rival.act({ type: "hunch", pos: 300 });
        await bot.act(action);
      });
      await guest.reaches("reveal");
      await expect(guest.page.locator(".controls .main")).toBeVisible();
    }

    expect([...paths]).toEqual(expect.arrayContaining(["/assets/app.js", "/assets/first-ja.json"]));
    const sizeIn = (tag: string) =>
      [...paths].reduce((sum, path) => sum + gzippedSize(path.replace("-ja.", `-${tag}.`)), 0);
    console.log(mode, LANGUAGES.map((tag) => `${tag} ${sizeIn(tag)}`).join(", "));
    const files = [...paths].map((path) => `${path} ${gzippedSize(path)}`).join(", ");
    expect(Math.max(...LANGUAGES.map(sizeIn)), files).toBeLessThanOrEqual(BUDGET);
  });
}
