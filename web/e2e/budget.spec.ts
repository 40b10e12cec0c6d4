import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../src/net/wire";
import { almostFullRoom, LIVE_MODES, playToReveal } from "./support/autoplay";
import { secondTab } from "./support/bots";
import { expect, type NewPhone, test } from "./support/fixtures";
import { startOwnPace } from "./support/own-pace";
import { STILL } from "./support/play";

const BUDGET = 35_840;

function gzippedSize(path: string) {
  return gzipSync(readFileSync(new URL(`../dist${path}`, import.meta.url)), { level: 9 }).length;
}

const INLINE_SCRIPT = readFileSync(new URL("../dist/join.html", import.meta.url), "utf8").split("<script>")[1];

/** Joins by the link, and notes every script and message file that the page asks for. */
async function joinAsGuest(newPhone: NewPhone, code: string) {
  // Not English, which has no file of refusals. Every other language loads the same files.
  const guest = await newPhone("Dee", { ...STILL, locale: "ja" });
  const paths = new Set<string>();
  guest.page.on("request", (request) => /\.js(on)?$/.test(request.url()) && paths.add(new URL(request.url()).pathname));
  await guest.page.goto(`./${code}`);
  await guest.page.getByRole("textbox").fill(guest.name);
  await guest.page.locator("[type=submit]").click();
  return { guest, paths };
}

function checkBudget(mode: string, paths: Set<string>) {
  expect([...paths]).toEqual(expect.arrayContaining(["/assets/app.js", "/assets/first-ja.json"]));
  const sizeIn = (tag: string) =>
    [...paths].reduce(
      (sum, path) => sum + gzippedSize(path.replace("-ja.", `-${tag}.`)),
      gzipSync(INLINE_SCRIPT).length,
    );
  console.log(mode, LANGUAGES.map((tag) => `${tag} ${sizeIn(tag)}`).join(", "));
  const files = [...paths].map((path) => `${path} ${gzippedSize(path)}`).join(", ");
  expect(Math.max(...LANGUAGES.map(sizeIn)), files).toBeLessThanOrEqual(BUDGET);
}

for (const mode of LIVE_MODES) {
  test(`a guest's first game of ${mode}, with a clock, needs at most 35 KB of script and messages`, async ({
    newPhone,
    server,
  }) => {
    const bots = await almostFullRoom(server, mode, { pace: "relaxed" });
    const [host] = bots;
    const { guest, paths } = await joinAsGuest(newPhone, host.code);
    await guest.reaches("lobby");
    bots.push(await secondTab(server, guest));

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
      await expect(guest.page.getByRole("timer")).toBeVisible();
    }

    checkBudget(mode, paths);
  });
}

test("a guest's first clue of ownPace needs at most 35 KB of script and messages", async ({ newPhone, server }) => {
  const { host, targets } = await startOwnPace(server, 1);
  const { guest, paths } = await joinAsGuest(newPhone, host.code);
  await guest.dragTo(targets[0]);
  await guest.page.locator(".controls .main").click();
  await expect(guest.page.locator("[data-phase=reveal] .controls .main")).toBeVisible();
  checkBudget("ownPace", paths);
});
