import { Bot } from "./support/bot";
import { addBots, make, whoCan } from "./support/bot-games";
import { seatBots, secondTab, takeSeat } from "./support/bots";
import { expect, LAPTOP, type NewPhone, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { inspectTv } from "./support/overlap";
import { startOwnPace } from "./support/own-pace";
import type { Phone } from "./support/phone";
import { flip, framesWith, pickMode, STILL, sees } from "./support/play";

const RUDE = "sh1t head";
const FILTERED = "This room does not allow one of those words.";
const REMOVED = "The host has removed you from this room.";

async function askToJoin(pupil: Phone, code: string, name = pupil.name) {
  await pupil.page.goto(`./${code}?name=${encodeURIComponent(name)}`);
  await expect(pupil.field("Your name")).toHaveValue(name);
  await pupil.press("Join");
}

/** Opens a room on a laptop, whose host sits out. */
async function teacherOn(newPhone: NewPhone) {
  const teacher = await newPhone("Ms Ito", { ...STILL, ...LAPTOP });
  const code = await teacher.host();
  await teacher.press("Menu");
  await flip(teacher, "Sit out for now");
  await expect(teacher.page.locator("html.tv")).toBeVisible();
  await teacher.press("Close");
  return { teacher, code, projector: teacher.page.locator("body") };
}

async function openPlayer(teacher: Phone, name: string) {
  await teacher.press("Players");
  await teacher.field("Find a player").fill(name);
  await teacher.page.locator(".rows summary", { hasText: name }).click();
}

test("a teacher runs a class in which one pupil tries everything", async ({ newPhone, server }) => {
  await server.stop();
  await server.start("--no-rate-limits");
  const { teacher, code, projector } = await teacherOn(newPhone);
  const pupils = await seatBots(server, code, 29);
  const max = await newPhone("Smelly Max", STILL);
  await askToJoin(max, code);
  await max.reaches("lobby");

  await test.step("a chat line is deleted, and a name is changed", async () => {
    await pupils[0].act({ type: "chat", text: "Good morning" });
    await max.press(/^Chat and reactions/);
    await max.field("Say something").fill("School is a bore");
    await max.press("Send");
    await teacher.press(/^Chat and reactions/);
    await teacher.press("Delete Smelly Max’s message");
    await expect(max.page.locator(".chat-log .said")).toHaveText([/Good morning/]);
    await expect(projector).not.toContainText("School is a bore");
    await teacher.press("Close");

    await openPlayer(teacher, "smelly");
    await teacher.field("New name").fill("Smelly no more");
    await teacher.press("Rename");
    await expect.poll(() => max.state.players.at(-1).name).toBe("Smelly no more");
  });

  await test.step("removal takes the chat along, and lasts until the teacher lets him back", async () => {
    await max.field("Say something").fill("You cannot stop me");
    await max.press("Send");
    await pupils[0].until((state) => state.chat.length === 2);
    await teacher.pressTwice("Remove Smelly no more");
    await sees(max, REMOVED);
    await pupils[0].until((state) => state.chat.length === 1);
    await askToJoin(max, code, "Somebody else");
    await sees(max, REMOVED);
    await max.page.reload();
    await max.press("Just watch");
    await sees(max, REMOVED);
    await teacher.page.getByText("Kept out: 1").click();
    await teacher.press("Let Smelly no more back in");
    await flip(teacher, "Admit newcomers one by one");
    await teacher.press("Close");
  });

  await test.step("the safe room filters his name, and he waits to be let in", async () => {
    await pickMode(teacher, "Party");
    await teacher.press("Settings");
    await teacher.page.getByRole("radio", { name: "In turns" }).check();
    await flip(teacher, "Safe room");
    await flip(teacher, "I approve each clue first");
    await teacher.press("Play the decks that suit children");
    await pupils[0].until(({ settings }) => `${settings.decks}` === "classic,kids" && settings.approveClues);
    await teacher.press("Close");

    await askToJoin(max, code, RUDE);
    await sees(max, FILTERED);
    await askToJoin(max, code, "Max");
    await sees(max, "Waiting for Ms Ito to let you in…");
    await sees(teacher, "1 person wants to join");
    await expect(projector).not.toContainText("Max");
    await inspectTv(teacher, "desk-1-lobby");
    await teacher.press("Review");
    await teacher.press("Allow");
    await expect(max.page.getByRole("dialog")).toBeHidden();
    await expect(max.button(/^Chat and reactions/)).toBeHidden();
    await max.press("Menu");
    await max.page.locator(".rows summary", { hasText: "Max" }).click();
    await expect(max.button("Another face")).toBeVisible();
    await expect(max.button("Rename")).toBeHidden();
    await max.press("Close");
  });

  await test.step("his clues are filtered, held, turned down, allowed and skipped", async () => {
    await teacher.press("Start Party");
    await max.reaches("choose");
    await teacher.pressTwice("Pass the turn");
    const otherTab = await secondTab(server, teacher);
    while (otherTab.state.round.psychic !== max.state.you) await make(otherTab, { type: "pass" });
    await max.choose();
    await max.giveClue(RUDE);
    await sees(max, FILTERED);
    await max.giveClue("The head teacher’s wig");
    await sees(max, "Waiting for Ms Ito to approve “The head teacher’s wig”…");
    await sees(teacher, "1 clue waits for you");
    await expect(projector).not.toContainText("wig");
    await teacher.press("Review");
    await sees(teacher, "The head teacher’s wig");
    await teacher.press("Refuse");
    await sees(max, "Ms Ito turned down “The head teacher’s wig”. Try another clue.");
    await inspect(max, "class-clue-refused", { fits: true });
    expect(JSON.stringify(pupils[0].state)).not.toContain("wig");

    await max.giveClue("A llama");
    await teacher.press("Review");
    await teacher.press("Allow");
    await teacher.reaches("guess");
    await sees(teacher, "A llama");
    await inspectTv(teacher, "desk-2-guess");
    await teacher.pressTwice("Skip this clue");
    await max.reaches("choose");
    await expect(projector).not.toContainText("A llama");
  });

  await test.step("only the teacher moves on from a reveal, and she saw no target before it", async () => {
    const [psychic] = await whoCan(pupils, "choose");
    await psychic.act({ type: "choose", option: 0 });
    await psychic.act({ type: "clue", spoken: true });
    await teacher.reaches("guess");
    expect(framesWith(teacher, "target")).toEqual([]);
    for (const pupil of await whoCan(pupils, "confirm")) await pupil.act({ type: "confirm", pos: 500 });
    await max.press("Lock it in");
    await max.reaches("reveal");
    await sees(max, "Waiting for Ms Ito");
    await expect(max.button("Next round")).toBeHidden();
    await inspectTv(teacher, "desk-3-reveal");
    await teacher.press("Next round");
    await max.reaches("choose");
    await teacher.pressTwice("End the game");
    await expect(teacher.button("Rematch")).toBeVisible();
    await teacher.reaches("over");
    await inspectTv(teacher, "desk-4-over");
  });
});

test("a host on a phone refuses one newcomer and admits the rest, in a room of 100", async ({ newPhone, server }) => {
  await server.stop();
  await server.start("--no-rate-limits");
  const bots = [await Bot.host(server, "Ana", { mode: "party" })];
  const { code } = bots[0];
  await addBots(server, bots, 98);
  const [ana, troll, bo, cy] = await Promise.all(
    ["Ana", "Troll", "Bodhi", "Cyra"].map((name) => newPhone(name, STILL)),
  );
  await takeSeat(ana, bots[0]);
  await ana.press("Menu");
  await expect(ana.page.getByRole("switch", { name: "Admit newcomers one by one" })).toBeInViewport();
  await flip(ana, "Admit newcomers one by one");
  await ana.press("Close");

  await askToJoin(troll, code);
  await sees(ana, "Troll wants to join.");
  await ana.press("Refuse");
  await sees(troll, "The host said no.");
  for (const friend of [bo, cy]) await askToJoin(friend, code);
  await sees(ana, "2 people want to join");
  await expect(ana.button("Start Party")).toBeInViewport();
  await ana.press("Review");
  await ana.press("Let them all in");
  for (const friend of [bo, cy]) await expect.poll(() => friend.state.you).toBeTruthy();
  await bots[0].until((state) => state.players.length === 100 && state.admitting);
});

for (const mode of ["rivals", "numbers", "ownPace"]) {
  test(`a host approves a clue of ${mode}`, async ({ newPhone, server }) => {
    const host = await Bot.host(server, "Ana", { mode, clueRules: "off", safe: true, approveClues: true });
    const [ana, bo] = [await newPhone("Ana", STILL), await newPhone("Bo", STILL)];
    await takeSeat(ana, host);
    await bo.join(host.code);
    const cy = await Bot.join(server, host.code, "Cy");
    await host.act({ type: "sitOut", on: mode === "numbers" });
    await host.act({ type: "start" });
    if (mode === "numbers") {
      await cy.reaches("agree");
      if (cy.state.round.guesser !== cy.id) await host.act({ type: "pass" });
      await expect.poll(() => bo.state.can).toContain("propose");
      await (await secondTab(server, bo)).act({ type: "propose", number: 7 });
      await cy.reaches("ask");
      await cy.act({ type: "ask", player: bo.state.you, category: "An animal" });
    } else {
      if (mode === "ownPace") await bo.press("Write a clue");
      await bo.choose();
    }

    await bo.giveClue("A llama");
    await sees(bo, "Waiting for Ana to approve “A llama”…");
    await bo.page.reload();
    await sees(bo, "Waiting for Ana to approve “A llama”…");
    if (mode === "numbers") await ana.press("Review");
    await sees(ana, "A llama");
    await ana.press("Allow");
    await expect(bo.page.getByText("to approve")).toBeHidden();
    await expect(ana.button("Allow")).toBeHidden();
    await cy.until((state) => mode === "rivals" || JSON.stringify(state.round ?? "").includes("A llama"));
  });
}

test("a host skips one clue of Own pace", async ({ newPhone, server }) => {
  const { host } = await startOwnPace(server, 2);
  const bo = await Bot.join(server, host.code, "Bo");
  const { clue, number } = bo.state.round;
  const cy = await newPhone("Cy", STILL);
  await takeSeat(cy, host);
  await cy.press("Menu");
  await cy.press("Skip a clue");
  await cy.button(`Skip “${clue}” by Cy`).last().click();
  await cy.press(/Tap again$/);
  await bo.until((state) => state.round.number > number);
});

test("a host's desk copies the link that was asked for, whichever link it shows", async ({ newPhone, server }) => {
  const { teacher, code } = await teacherOn(newPhone);
  await teacher.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copies = async (button: string, linked: string) => {
    await teacher.page.evaluate(() => navigator.clipboard.writeText(""));
    await teacher.button(button).last().click();
    expect(await teacher.page.evaluate(() => navigator.clipboard.readText())).toBe(`${server.url}/${linked}`);
  };
  await teacher.press("Hide the room code");
  await copies("Invite friends", code);
  await teacher.press("Show the watch link");
  await copies("Invite friends", code);
  await teacher.press("Menu");
  await copies("Copy link", code);
  await teacher.press("Watch link");
  await sees(teacher, "Only this link can watch");
  await copies("Copy link", teacher.state.watchCode);
});

test("a hidden code leaves the page and the address, through Back and a reload", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana", STILL);
  const code = await ana.host();
  const showsNoCode = async () => {
    await sees(ana, "The room code is hidden");
    await expect(ana.page).toHaveURL(`${server.url}/hidden`);
    await expect(ana.page.locator(".room-code, .invite img")).toHaveCount(0);
  };
  await ana.press("Menu");
  await flip(ana, "Hide the room code");
  await ana.page.goBack();
  await expect(ana.page.getByRole("dialog")).toBeHidden();
  await showsNoCode();
  await ana.page.reload();
  await showsNoCode();
  await inspect(ana, "lobby-hidden-code");

  await ana.page.context().grantPermissions(["clipboard-read"]);
  await ana.press("Copy link");
  expect(await ana.page.evaluate(() => navigator.clipboard.readText())).toContain(`/${code}`);
  await ana.page.goto(`./${code}`);
  await showsNoCode();
  await ana.press("Show the room code");
  await expect(ana.page).toHaveURL(`${server.url}/${code}`);
  await expect(ana.page.locator(".room-code")).toHaveText(code);
});
