import { expect, gather, rolesIn, test } from "./support/fixtures";
import {
  download,
  endGame,
  FOUR,
  farFrom,
  framesWith,
  playRound,
  roster,
  STILL,
  score,
  sees,
  setOption,
  start,
  toGuess,
} from "./support/play";

const TEAM_NAMES = { coral: "Coral", teal: "Teal" };

test("four phones play Teams to a winner and a rematch", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, FOUR);
  const [host] = phones;
  await setOption(host, "5");
  await phones[1].press("Menu");
  await sees(phones[1], "First to 5");
  await phones[1].press("Close");
  await host.press("Start Teams");

  const first = await toGuess(phones, "A llama");
  const starters = first.psychic.state.round.team;
  const rivals = starters === "coral" ? "teal" : "coral";
  const [guesser] = first.guessers;
  await expect(score(host, starters)).toHaveText("0");
  await expect(score(host, rivals)).toHaveText("1");
  await expect(first.psychic.heading).toHaveText("Poker face!");
  for (const phone of phones) await sees(phone, "A llama");
  await expect(first.psychic.dial).toHaveAttribute("aria-readonly", "true");

  // The name fades soon after a move, so a look that comes too late is tried again.
  await expect(async () => {
    await guesser.dragTo(100);
    await guesser.dragTo(900);
    expect(await first.bettors[0].page.locator("[data-status=dragging]").allTextContents()).toEqual([guesser.name]);
  }).toPass({ timeout: 60_000 });
  await guesser.dragTo(first.target);
  for (const phone of phones) await phone.showsDialAt(first.target);
  await guesser.press("Lock it in");
  await first.bettors[0].press("Left");
  await expect(first.bettors[1].button(/^Left/)).toContainText(first.bettors[0].name);
  expect(framesWith(first.psychic, "target")).not.toEqual([]);
  for (const phone of [guesser, ...first.bettors]) {
    expect(framesWith(phone, "target")).toEqual([]);
    await expect(phone.page.locator(".wedge")).toHaveCount(0);
  }
  await first.bettors[1].press(/^Left/);
  for (const phone of phones) {
    await expect(phone.heading).toHaveText("Bullseye!");
    await expect(score(phone, starters)).toHaveText("4");
    await expect(score(phone, rivals)).toHaveText("1");
    await phone.page.emulateMedia(STILL);
  }
  await guesser.press("Next round");

  const second = await toGuess(phones);
  expect(first.bettors).toContain(second.psychic);
  await second.guessers[0].dragTo(farFrom(second.target));
  await second.guessers[0].press("Lock it in");
  for (const bettor of second.bettors) await bettor.press(second.target > 500 ? /^Right/ : /^Left/);
  await expect(host.heading).toHaveText("Missed!");
  await sees(host, `${TEAM_NAMES[starters]} gets 1 for betting`);
  await host.press("See the result");
  for (const phone of phones) await expect(phone.heading).toHaveText(`${TEAM_NAMES[starters]} wins!`);

  await host.press("Rematch");
  await rolesIn(phones, "choose");
  const { team } = host.state.round;
  await expect(score(host, team)).toHaveText("0");
  await expect(score(host, team === "coral" ? "teal" : "coral")).toHaveText("1");
});

test("the page does not scroll under a finger on the dial", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], STILL);
  await start(phones[0], "Party");
  const [guesser] = (await toGuess(phones)).guessers;
  // Makes sure that there is somewhere to scroll to.
  await guesser.page.evaluate(() => document.body.style.setProperty("min-height", "300vh"));
  await guesser.dragTo(20);
  await guesser.dragTo(400, 12);
  expect(await guesser.page.evaluate(() => scrollY)).toBe(0);
});

test("the lobby is two taps from the home page, and two from the link", async ({ newPhone }) => {
  const [ana, bo] = [await newPhone("Ana", STILL), await newPhone("Bo", STILL)];
  for (const [phone, button] of [
    [ana, "Start a game"],
    [bo, "Join"],
  ] as const) {
    await phone.page.goto(`./${ana.state.code ?? ""}`);
    await phone.field("Your name").tap();
    await phone.page.keyboard.type(phone.name);
    await phone.button(button).tap();
    await phone.reaches("lobby");
  }
  await expect(roster(ana)).toHaveCount(2);
});

test("a code is typed in any case and with stray spaces, and a wrong one is explained", async ({ newPhone }) => {
  const { code } = await gather(newPhone, ["Ana"], STILL);
  const bo = await newPhone("Bo", STILL);
  await bo.page.goto("./");
  await bo.field("Your name").fill("Bo");
  for (const [typed, shown] of [
    ["AB", "That is not a room code. A code is four to seven letters."],
    ["AAAA", "There is no room with that code."],
    [` ${[...code.toLowerCase()].join(" ")} `, "Waiting for Ana to start"],
  ]) {
    await bo.field("Room code").fill(typed);
    await bo.press("Join");
    await sees(bo, shown);
  }
});

test("a game on plain http, with its link copied and its recap saved", async ({ newPhone, server }) => {
  const baseURL = `http://party.test:${server.port}`;
  const { phones, code } = await gather(newPhone, ["Ana", "Bo"], { ...STILL, baseURL });
  const [ana, bo] = phones;
  expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);

  await ana.press("Copy link");
  await sees(ana, "Link copied");
  await ana.press("Chat and reactions");
  await ana.field("Say something").press("ControlOrMeta+v");
  await expect(ana.field("Say something")).toHaveValue(new RegExp(`^${baseURL}/${code}\\s*$`));
  await ana.press("Close");

  await start(ana, "Party");
  const { psychic, target } = await playRound(phones, (target) => target, "=Llama");
  await endGame(ana);
  await expect(bo.heading).toHaveText("4 points together!");

  const image = await download(bo, "Save as image");
  expect([image.name, image.buffer.toString("latin1", 1, 4)]).toEqual(["wavelength-recap.png", "PNG"]);
  expect(image.buffer.length, "more than a blank picture").toBeGreaterThan(20_000);
  const [header, row] = (await download(bo, "Download CSV")).buffer
    .toString("utf16le")
    .replaceAll("\t", ",")
    .split("\r\n");
  expect(header).toContain("psychic,left,right,clue,dial,target,points");
  expect(row).toMatch(new RegExp(`^1,"group","${psychic.name}",.*,"'=Llama",\\d+,${target},4,`));
});
