import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Bot } from "./support/bot";
import { ONE_CARD, seatBots, takeSeat } from "./support/bots";
import { expect, test } from "./support/fixtures";
import { inspect, TV } from "./support/inspect";
import { inspectTv, savedImage, squeezed } from "./support/overlap";
import { leaveClue, startOwnPace } from "./support/own-pace";
import type { Phone } from "./support/phone";
import { download, endGame, farFrom, framesWith, pickMode, STILL, sees } from "./support/play";
import type { Server } from "./support/server";

const DAY_MS = 86_400_000;

/** Stops the server, makes every stored room older, and starts it again. */
async function letDaysPass(server: Server, days: number) {
  await server.stop();
  execFileSync("sqlite3", [
    join(server.data, "wavelength.db"),
    `UPDATE rooms SET saved_at = saved_at - ${days * DAY_MS}`,
  ]);
  await server.start();
}

/** Writes a clue from the overview, and returns its target. */
async function write(phone: Phone, button: string, clue: string): Promise<number> {
  await phone.press(button);
  await phone.choose();
  await phone.field("Your clue").waitFor();
  const { target } = phone.state.desk;
  await phone.giveClue(clue);
  await expect(phone.heading).toHaveText("Your clue is ready!");
  return target;
}

/** Places a needle, after checking that nothing sent so far had this clue's target. */
async function guess(phone: Phone, clue: string, pos: number, verdict: string) {
  await expect(phone.page.locator(".clue bdi")).toHaveText(clue);
  await phone.dragTo(pos, 2);
  const withTarget: string[] = [];
  for (const frame of phone.frames) {
    JSON.parse(frame, (key, value) => {
      // Beside a clue, the only other target is the one on this player's own desk.
      if (value?.target !== undefined && key !== "desk") withTarget.push(value.clue ?? frame);
      return value;
    });
  }
  expect(withTarget.filter((text) => text === clue || text.startsWith("{"))).toEqual([]);
  expect(Object.keys(phone.state.round).sort()).toEqual(["card", "clue", "number", "psychic", "psychicName"]);
  await expect(phone.page.locator(".wedge")).toHaveCount(0);
  await phone.press("Place my needle");
  await expect(phone.heading).toHaveText(verdict);
}

function averages(phone: Phone, name: string) {
  return phone.page.getByRole("row", { name }).getByRole("cell");
}

test("two browsers that are never open together play six clues across a restart and a week", async ({
  newPhone,
  server,
}) => {
  const ana = await newPhone("Ana", { ...STILL, permissions: ["clipboard-read"] });
  const bo = await newPhone("Bo", STILL);
  await bo.page.addInitScript(() => {
    navigator.share = async (data) => localStorage.setItem("shared", JSON.stringify(data));
  });
  const closeTab = async (phone: Phone) => {
    expect([ana, bo].filter(({ page }) => page.url() !== "about:blank")).toEqual([phone]);
    await phone.page.evaluate(() => sessionStorage.clear());
    await phone.page.goto("about:blank");
  };

  const code = await ana.host();
  const link = `${server.url}/${code}`;
  await pickMode(ana, "Own pace");
  await sees(ana, "No need to wait");
  await inspect(ana, "own-pace-lobby");
  await expect(ana.button("Start Own pace")).toBeInViewport({ ratio: 1 });
  await ana.press("Start Own pace");
  await expect(ana.heading).toHaveText("Write the first clue");
  const llama = await write(ana, "Write a clue", "Llama");
  const { left, right } = ana.state.results[0].card;
  await ana.press("Copy for your chat");
  expect(await ana.page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${left} ↔ ${right}. My clue is “Llama”. Where does it land? ${link}`,
  );
  const teapot = await write(ana, "Write another", "Teapot");
  const banjo = await write(ana, "Write another", "Banjo");
  await ana.page.reload();
  await expect(ana.heading).toHaveText("Waiting for a friend to join");
  await expect(ana.button(/^Write/)).toHaveCount(0);
  await closeTab(ana);

  await bo.join(code);
  await guess(bo, "Llama", llama, "Bullseye!");
  await bo.page.reload();
  await bo.press("Next clue");
  await guess(bo, "Teapot", farFrom(teapot), "Missed!");
  await bo.press("Next clue");
  await guess(bo, "Banjo", banjo, "Bullseye!");
  await bo.press("Continue");
  const walrus = await write(bo, "Write a clue", "Walrus");
  await bo.press("Send to friends");
  expect(JSON.parse(await bo.page.evaluate(() => localStorage.shared))).toEqual({
    text: expect.stringContaining("“Walrus”"),
    url: link,
  });
  const kazoo = await write(bo, "Write another", "Kazoo");
  await bo.press("Write another");
  await bo.choose();
  await bo.field("Your clue").fill("Pretzel");
  const pretzel = bo.state.desk.target;
  await closeTab(bo);

  // A room that was never played in shows that the week has really passed.
  const unplayed = await Bot.host(server, "Cy");
  await letDaysPass(server, 8);
  await expect.poll(async () => (await fetch(`${server.url}/api/v1/rooms/${unplayed.code}`)).status).toBe(404);

  await bo.page.goto(link);
  await expect(bo.heading).toHaveText("Waiting for Ana");
  await bo.press("Finish your clue");
  await expect(bo.field("Your clue")).toHaveValue("Pretzel");
  await bo.press("Send clue");
  await expect(bo.heading).toHaveText("Your clue is ready!");
  await closeTab(bo);

  await ana.page.goto(link);
  await expect(ana.heading).toHaveText("3 new needles");
  await expect(ana.page.locator(".news .tag")).toHaveText(["Bo +4", "Bo +0", "Bo +4"]);
  await expect.poll(() => ana.state.players[1].present, { timeout: 30_000 }).toBe(false);
  await ana.press("Menu");
  await expect(ana.page.getByRole("dialog").getByText("Bo", { exact: true })).toBeVisible();
  await expect(ana.page.locator("dialog .away")).toHaveCount(0);
  await ana.press("Earlier rounds");
  await expect(ana.page.locator("dialog .past .display")).toHaveText(["Banjo", "Teapot", "Llama"]);
  await ana.press("Close");
  await ana.press("Guess 3 clues");
  await ana.dragTo(walrus, 2);
  await expect(ana.page.locator("[data-status=lead]"), "Bo is not shown as away").toHaveText("Bo");
  await ana.page.reload();
  await ana.showsDialAt(walrus);
  await guess(ana, "Walrus", walrus, "Bullseye!");
  await ana.press("Next clue");
  await guess(ana, "Kazoo", kazoo, "Bullseye!");
  await ana.press("Next clue");
  await guess(ana, "Pretzel", pretzel, "Bullseye!");
  await ana.press("Continue");
  await expect(ana.heading, "news is told once").toHaveText("You’re all caught up");
  await expect(averages(ana, "Ana")).toHaveText(["4.0", "2.7"]);
  await expect(averages(ana, "Bo")).toHaveText(["2.7", "4.0"]);
  await expect(averages(ana, "Everyone")).toHaveText(["3.3", "3.3"]);

  await endGame(ana);
  await expect(ana.heading).toHaveText("Your group averaged 3.3 out of 4");
  await expect(ana.page.locator(".past")).toHaveCount(6);
  expect(await savedImage(ana, "own-pace-image")).toContain(squeezed("Pretzel"));
  const csv = (await download(ana, "Download CSV")).buffer.toString("utf16le");
  expect(csv.trim().split("\n")).toHaveLength(7);
  expect(csv).toContain(`"Kazoo"\t${kazoo}`);
  await inspect(ana, "own-pace-over");
});

test("no run of taps on the main button answers the next clue", async ({ newPhone, server }) => {
  const { host, targets } = await startOwnPace(server, 2);
  const ana = await newPhone("Ana", STILL);
  await ana.join(host.code);
  await ana.dragTo(targets[0]);
  const { x, y, width, height } = await ana.button("Place my needle").boundingBox();
  const tapTwice = async () => {
    await expect(ana.page.locator(".shield")).toHaveCount(0);
    await Promise.all([1, 2].map(() => ana.page.mouse.click(x + width / 2, y + height / 2)));
  };
  await tapTwice();
  await expect(ana.heading).toHaveText("Bullseye!");
  await tapTwice();
  await expect(ana.button("Turn the dial first")).toBeVisible();
  await tapTwice();
  await ana.press("Overview");
  await ana.press("Write a clue");
  await ana.choose();
  // The server answers moves in order, so a second needle would have counted by now.
  await ana.field("Your clue").waitFor();
  expect(ana.state.pending).toBe(1);
  expect(ana.frames.filter((frame) => frame.includes('"type":"error"'))).toEqual([]);
});

for (const players of [4, 100]) {
  test(`Own pace with ${players} players fits a phone and a TV`, async ({ newPhone, server }) => {
    await server.stop();
    await server.start("--no-rate-limits");
    const host = await Bot.host(server, "Zoe", { mode: "ownPace", ...ONE_CARD });
    const bots = await seatBots(server, host.code, players - 2);
    // More needles than a dial gives faces to. The other players have gone offline.
    for (const idle of bots.splice(18)) idle.close();
    await host.act({ type: "start" });
    const placeAll = async (guessers: Bot[], target: number) => {
      const place = async (bot: Bot, i: number) => {
        await bot.until((state) => state.round);
        await bot.act({
          type: "place",
          pos: Math.min(1000, Math.abs(Math.round(target + Math.sin(i * 2.4 + 0.4) * 150))),
        });
      };
      await Promise.all(guessers.map(place));
    };
    const [ana, tv] = [await newPhone("Ana", STILL), await newPhone("TV", TV)];
    const look = (name: string, fits = false) => inspect(ana, `own-pace-${players}-${name}`, { fits });
    const few = players < 10;
    await tv.page.goto(`./screen#${host.code}`);

    const target = await leaveClue(host);
    await placeAll(bots, target);
    await ana.join(host.code);
    await sees(ana, "Turn the dial first");
    await look("guess", true);
    await ana.dragTo(target + (target > 500 ? -45 : 45));
    await ana.press("Place my needle");
    await sees(ana, "Also guessed by");
    await look("reveal", true);
    await ana.press("Continue");
    await ana.press("Write a clue");
    await expect(ana.heading).toHaveText("You’re the psychic");
    if (few) await look("choose", true);
    await ana.choose();
    await ana.field("Your clue").fill("A llama’s lunch");
    if (few) await look("write", true);
    await ana.press("Send clue");
    await expect(ana.button("Copy for your chat")).toBeInViewport({ ratio: 1 });
    if (few) await look("sent");

    await ana.page.goto("about:blank");
    await placeAll([host, ...bots], ana.state.results[0].target);
    await leaveClue(host);
    await ana.page.goto(`./${host.code}`);
    await expect(ana.heading).toHaveText(`${bots.length + 1} new needles`);
    await expect(ana.button("Guess 1 clue")).toBeInViewport({ ratio: 1 });
    await look("news");

    await sees(tv, "3 clues written");
    await expect(tv.page.locator("tr[data-seat]")).toHaveCount(players);
    await inspectTv(tv, `own-pace-${players}-tv`);
    for (const secret of ["target", "needles", "clue"]) expect(framesWith(tv, secret)).toEqual([]);
    if (few) {
      const watcher = await newPhone("Watcher", STILL);
      await watcher.watch(host.code);
      await sees(watcher, "6 needles placed");
      await inspect(watcher, "own-pace-watcher");
    }
    await host.act({ type: "end" });
    await sees(tv, "How everyone did");
    await inspectTv(tv, `own-pace-${players}-over-tv`);
  });
}

test("one device is not offered Own pace", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana", STILL);
  await takeSeat(ana, await Bot.oneDevice(server, ["Ana", "Bo"], { mode: "party" }));
  await ana.press(/^Change the mode/);
  await expect(ana.page.locator(".want h3")).toHaveText(["In teams", "All together", "Each for themselves"]);
  await expect(ana.button(/^Own pace/)).toHaveCount(0);
});
