import { Bot } from "./support/bot";
import {
  addBots,
  agreeOn,
  botRoom,
  dialRound,
  guessOnce,
  HARD_CARD,
  HARD_CLUES,
  make,
  rivalsGame,
  rivalsRound,
  writeClues,
} from "./support/bot-games";
import { giveClue, seatBots } from "./support/bots";
import { expect, LAPTOP, type NewPhone, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { inspectTv, savedImage, squeezed } from "./support/overlap";
import { flip, framesWith, STILL, sees, start, toGuess } from "./support/play";

const TV = { ...STILL, ...LAPTOP, viewport: { width: 1920, height: 1080 } };
const HARD = { cards: [HARD_CARD], decks: [], lockIn: "any" };

async function show(newPhone: NewPhone, code: string, name: string) {
  const tv = await newPhone("TV", TV);
  await tv.page.goto(`./screen#${code}`);
  await tv.reaches("lobby");
  const look = async (phase: string, label = phase) => {
    await tv.reaches(phase);
    await inspectTv(tv, `tv-${name}-${label}`);
  };
  return { tv, look };
}

test("a big screen opens a room, hides its code, and is sent no secret", async ({ newPhone }) => {
  const tv = await newPhone("TV", { ...STILL, ...LAPTOP });
  await tv.page.goto("./screen");
  await tv.press("Open a new room");
  await tv.reaches("lobby");
  await sees(tv, "The first to join is the host");
  const { code } = tv.state;
  const qr = tv.page.getByRole("img", { name: "QR code to join" });
  await expect.poll(() => qr.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  const phones = [await newPhone("Ana", STILL), await newPhone("Bo", STILL)];
  for (const phone of phones) await phone.join(code);
  await sees(tv, "Waiting for Ana to start");
  await expect(tv.page.locator(".guests bdi")).toHaveText(["Ana", "Bo"]);
  expect(phones[0].state.watchers, "a big screen is no watcher").toBeUndefined();

  await tv.press("Hide the room code");
  await expect(tv.page).toHaveURL(/\/screen$/);
  await tv.page.reload();
  await expect(tv.heading).toHaveText("The room code is hidden");
  await start(phones[0], "Party");
  const { guessers, target } = await toGuess(phones, "A llama");
  await guessers[0].dragTo(target);
  await tv.showsDialAt(target);
  await sees(tv, "A llama");
  await sees(tv, `Waiting for ${guessers[0].name}`);
  await expect(qr).toBeHidden();
  await expect(tv.page.locator("body")).not.toContainText(code);
  expect([...framesWith(tv, "target"), ...framesWith(tv, "options")]).toEqual([]);
  await guessers[0].press("Lock it in");
  await expect(tv.heading).toHaveText("Bullseye!");
});

test("a big screen opens with its code hidden, from its own page and from the host's menu", async ({ newPhone }) => {
  const tv = await newPhone("TV", TV);
  const addresses: string[] = [];
  tv.page.context().on("page", (page) => addresses.push(page.url()));
  tv.page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await tv.page.goto("./screen");
  await flip(tv, "Hide the room code");
  await expect(tv.field("Room code")).toHaveCSS("-webkit-text-security", "disc");
  await tv.press("Open a new room");
  await expect(tv.heading).toHaveText("The room code is hidden");
  const codes = [tv.state.code];
  await expect(tv.page.locator("img, .room-code")).toHaveCount(0);

  codes.push(await tv.host());
  await tv.press("Menu");
  const [second] = await Promise.all([
    tv.page.context().waitForEvent("page"),
    tv.page.getByRole("link", { name: "Big screen" }).click(),
  ]);
  await expect(second.locator(".guests bdi")).toHaveText(["TV"]);
  await expect(second.getByRole("heading", { level: 1 })).toHaveText("The room code is hidden");
  for (const code of codes) expect(addresses.join() + second.url()).not.toContain(code);
});

test("whoever opens a room on the big screen can host it from there, and is sent no secret", async ({
  newPhone,
  server,
}) => {
  const tv = await newPhone("Ms Okafor", { ...STILL, ...LAPTOP });
  await tv.page.goto("./screen");
  await flip(tv, "I’ll host from this screen");
  await tv.press("Open a new room");
  await expect(tv.page.locator(".notice.bad")).toContainText("name");
  await tv.field("Your name").fill(tv.name);
  await inspect(tv, "tv-opening");
  await tv.press("Open a new room");
  await expect(tv.heading).toHaveText("Scan to join");
  const { code, watchCode, you, host } = tv.state;
  expect(host).toBe(you);
  const bots = await seatBots(server, code, 4);
  await expect(tv.page.locator(".guests bdi")).toHaveCount(bots.length);
  await inspectTv(tv, "tv-hosted-lobby");

  await tv.press("Hide the room code");
  await tv.press("Show the watch link");
  await expect(tv.page.locator(".link")).toHaveText(`${server.url}/${watchCode}`);
  await tv.press(/^Start Teams/);
  await giveClue(bots);
  await tv.page.reload();
  await tv.reaches("guess");
  await sees(tv, "Scan to guess along");
  await inspectTv(tv, "tv-hosted-guess");
  expect((await tv.page.locator("body").innerHTML()) + tv.page.url()).not.toContain(code);
  expect([...framesWith(tv, "target"), ...framesWith(tv, "options")]).toEqual([]);
});

test("a big screen follows its address, knows a locked room, changes language and leaves", async ({
  newPhone,
  server,
}) => {
  const [ana, bo] = [await Bot.host(server, "Ana"), await Bot.host(server, "Bo")];
  const { tv, look } = await show(newPhone, ana.code, "1");
  await expect(tv.heading).toHaveText("Scan to join");
  await tv.page.goto(`./screen#${bo.code}`);
  await sees(tv, "Waiting for Bo to start");
  await look("lobby");
  await inspect(tv, "tv-lobby");

  await bo.act({ type: "lock", on: true });
  await expect(tv.heading).toHaveText("Closed to new players");
  await expect(tv.page.locator("img")).toHaveCount(0);
  await bo.act({ type: "chat", text: HARD_CLUES[0] });
  await sees(tv, HARD_CLUES[0]);
  await look("lobby", "locked");

  await tv.page.getByRole("combobox", { name: "Language" }).selectOption("de");
  await expect(tv.heading).toHaveText("Für neue Leute geschlossen");
  await tv.press("Diesen Raum verlassen");
  await expect(tv.page).toHaveURL(/\/screen$/);
  await tv.page.reload();
  await expect(tv.page.getByRole("textbox")).toBeVisible();
});

test("a TV holds every phase of Teams, and the results of a long game", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 8, { mode: "teams", goal: 20, ...HARD });
  const { tv, look } = await show(newPhone, bots[0].code, "teams");
  await look("lobby");
  await make(bots[0], { type: "start" });
  for (let round = 0; bots[0].state.phase !== "over"; round++) {
    await dialRound(bots, HARD_CLUES[round % 4], [40, 300, 90][round % 3], round ? undefined : look);
    await make(bots[0], { type: "next" });
  }
  await sees(tv, "These are the latest 4 rounds.");
  await look("over");
  await tv.page.setViewportSize({ width: 1024, height: 768 });
  await look("over", "projector");
});

test("a TV holds every phase of Numbers", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 14, { mode: "numbers", numberMax: 20 });
  const { tv, look } = await show(newPhone, bots[0].code, "numbers");
  await make(bots[0], { type: "start" });
  await look("agree");
  const guesser = await agreeOn(bots, 5);
  for (let number = 1; number <= 5; number++) await guessOnce(bots, guesser, number, number === 5 ? look : undefined);
  await look("reveal");
  await make(bots[0], { type: "end" });
  await expect(tv.page.locator(".final .avatar")).toHaveCount(14);
  await look("over");
});

test("a TV holds Rivals for three and for a hundred, and so does the image", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 3, { mode: "rivals", cluesEach: 1, ...HARD });
  const [host] = bots;
  const { tv, look } = await show(newPhone, host.code, "rivals");
  await rivalsGame(bots, (phase) => look(phase, `3-${phase}`));
  await expect(tv.page.locator(".past")).toHaveCount(3);
  await look("over", "3-over");

  // The crowd joins for the last round only, which keeps the test short.
  await make(host, { type: "start" });
  const targets = await writeClues(bots);
  for (const last of [false, false, true]) {
    if (last) await addBots(server, bots, 100);
    await rivalsRound(bots, targets, last ? (phase) => look(phase, `100-${phase}`) : undefined);
    await make(host, { type: "next" });
  }
  await expect(tv.page.locator(".final .avatar")).toHaveCount(100);
  await expect(tv.page.locator(".award").first()).toBeVisible();
  await look("over", "100-over");

  const phone = await newPhone("Watcher", STILL);
  await phone.watch(host.code);
  const image = await savedImage(phone, "image-rivals-100");
  for (const { name } of bots) expect(image).toContain(squeezed(name));

  await make(host, { type: "start" });
  await look("write", "100-write");
  await make(host, { type: "end" });
  await make(host, { type: "lobby" });
  await expect(tv.page.locator(".guests .avatar")).toHaveCount(100);
  await look("lobby", "100-lobby");
});
