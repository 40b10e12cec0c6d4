import { Bot } from "./support/bot";
import { giveClue, seatBots } from "./support/bots";
import { expect, gather, rolesIn, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";
import {
  endGame,
  flip,
  partyOfTwo,
  playOnly,
  playRound,
  roster,
  STILL,
  score,
  sees,
  start,
  toGuess,
} from "./support/play";

async function openPerson(phone: Phone, name: string) {
  await phone.press("Menu");
  await phone.page.locator("summary", { hasText: name }).click();
}

test("the host moves, shuffles, removes, locks and hands over", async ({ newPhone, server }) => {
  const {
    phones: [ana, bo],
    code,
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const [chidi] = [await Bot.join(server, code, "Chidi"), await Bot.join(server, code, "Dee")];
  await ana.button("Bo").dblclick({ delay: 90 });
  await inspect(ana, "person");
  await ana.button("Move Bo to Coral").dblclick({ delay: 90 });
  await expect(roster(bo, "coral")).toHaveText(["Ana", "Bo", "Chidi"]);
  await expect(ana.page.getByRole("dialog")).toBeHidden();
  await expect(ana.button("Each team needs two players who are here.")).toBeDisabled();
  await bo.press("Join Teal");
  await expect(roster(ana, "teal")).toHaveText(["Bo", "Dee"]);
  await ana.press("Shuffle");
  await expect(roster(bo, "teal")).not.toHaveText(["Bo", "Dee"]);

  await ana.press("Dee");
  await ana.button("Remove Dee").dblclick({ delay: 90 });
  expect(chidi.state.players).toHaveLength(4);
  await ana.press("Remove Dee? Tap again");
  await expect(roster(bo)).toHaveCount(3);

  await openPerson(ana, "Bo");
  await inspect(ana, "menu");
  await flip(ana, "Lock the room");
  await sees(bo, "This room is closed to new players.");
  await expect(bo.page.locator(".invite")).toBeHidden();
  await ana.press("Make Bo host");
  await expect(bo.button("Settings")).toBeVisible();
  await expect(ana.page.getByRole("switch", { name: "Lock the room" })).toBeHidden();
  await bo.press("Ana");
  await bo.pressTwice("Remove Ana");
  await sees(ana, "The host has removed you from this room.");
});

test("a player changes their face and sits out, and a stand-in cannot remove the creator", async ({ newPhone }) => {
  const {
    phones: [ana, bo],
    code,
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const face = ana.page.locator(".tile", { hasText: "Bo" }).locator(".avatar");
  const before = await face.innerHTML();
  await bo.press(/Tap your face to change it/);
  await expect.poll(() => face.innerHTML()).not.toBe(before);
  await bo.press("Menu");
  await flip(bo, "Sit out for now");
  await expect(ana.button("Bo sitting out")).toBeVisible();
  await bo.press("Close");

  await ana.page.goto("about:blank");
  await sees(bo, "Bo is hosting until Ana is back.");
  await bo.press("Ana away");
  await expect(bo.button("Move Ana to Teal")).toBeVisible();
  await expect(bo.button("Remove Ana")).toBeHidden();
  await ana.page.goto(`./${code}`);
  await expect(ana.button("Settings")).toBeVisible();
  await expect(bo.page.getByRole("dialog")).toBeHidden();
});

test("the host passes a turn, voids a round and ends the game", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const [ana, bo] = phones;
  const { psychic, guessers } = await rolesIn(phones, "choose");
  await ana.press("Menu");
  await ana.pressTwice("Pass the turn");
  await expect(guessers[0].heading).toHaveText("You’re the psychic");
  await expect(psychic.heading).toHaveText(`${guessers[0].name} is picking a card`);

  await toGuess(phones, "A giveaway");
  await ana.press("Menu");
  await ana.pressTwice("Skip this clue");
  await rolesIn(phones, "choose");
  await expect(bo.page.getByText("A giveaway")).toBeHidden();
  await expect(score(bo, "group")).toHaveText("0");
  await endGame(ana);
  await expect(bo.heading).toHaveText("No rounds played");
});

test("a player renames, and a host who leaves is replaced", async ({ newPhone }) => {
  const {
    phones: [sam, other],
  } = await gather(newPhone, ["Sam", "Sami"], STILL);
  await openPerson(other, "you");
  await other.field("New name").fill("Samira");
  await other.press("Rename");
  await expect(roster(sam)).toHaveText(["Sam", "Samira"]);
  await other.press("Close");

  await sam.press("Menu");
  await sam.pressTwice("Leave the room");
  await expect(sam.button("Start a game")).toBeVisible();
  await expect(roster(other)).toHaveText(["Samira"]);
  await expect(other.button("Settings")).toBeVisible();
});

test("markup in names, cards, clues and chat stays text", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["<u>Ana</u>", "<u>Bo &amp; co"], STILL);
  const [ana, bo] = phones;
  await expect(roster(bo)).toHaveText([ana.name, bo.name]);
  await ana.press("Chat and reactions");
  await ana.field("Say something").fill("<u>hello</u>");
  await ana.press("Send");
  await expect(ana.page.getByRole("log")).toContainText("<u>hello</u>");
  await ana.press("Close");
  await playOnly(ana, "<u>Cold", "Hot</u>");
  await start(ana, "Party");
  await playRound(phones, (target) => target, "<em>Llama</em>");
  await sees(bo, "<em>Llama</em>");
  await endGame(ana);
  await expect(bo.page.locator(".past")).toContainText(/<u>Cold.*Hot<\/u>.*<em>Llama<\/em>/);
  await expect(bo.page.locator("u, em")).toHaveCount(0);
});

test("anyone passes the turn of a psychic who is away, and the host frees the seat", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo", "Chidi"], STILL);
  const [host] = phones;
  await start(host, "Party");
  // The creator's seat cannot be freed, so someone else must be the psychic.
  if ((await rolesIn(phones, "choose")).psychic === host) {
    await host.press("Menu");
    await host.pressTwice("Pass the turn");
    await expect.poll(() => host.state.round.psychic).not.toBe(host.state.you);
  }
  const { psychic, guessers } = await rolesIn(phones, "choose");
  await psychic.page.close();
  for (const phone of guessers) await expect(phone.heading).toHaveText(`${psychic.name} is away`);
  await guessers.find((phone) => phone !== host).press("Pass the turn");
  for (const phone of guessers) await expect(phone.heading).toHaveText(/the psychic|picking a card/);
  await playRound(guessers, (target) => target);
  await host.press("Menu");
  await host.pressTwice("Free the away seats");
  await expect(host.page.getByRole("dialog").locator(".name bdi")).toHaveText(guessers.map(({ name }) => name));
});

test("a player who left comes back to watch, and then takes a seat again", async ({ newPhone }) => {
  const {
    phones: [ana, bo],
    code,
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  await bo.press("Menu");
  await bo.pressTwice("Leave the room");
  await expect(bo.button("Start a game")).toBeVisible();
  await bo.watch(code);
  await expect(roster(bo)).toHaveText(["Ana"]);
  await bo.press("Menu");
  await bo.press("Join as a player");
  await bo.press("Join");
  for (const phone of [ana, bo]) await expect(roster(phone)).toHaveText(["Ana", "Bo"]);
});

test("a psychic who comes back on another device is told why they cannot guess", async ({ newPhone, server }) => {
  const ana = await Bot.host(server, "Ana", { mode: "party" });
  const bots = [ana, ...(await seatBots(server, ana.code, 2))];
  await ana.act({ type: "start" });
  await giveClue(bots);
  const psychic = bots.find((bot) => bot.id === bot.state.round.psychic);
  await psychic.act({ type: "leave" });

  const again = await newPhone(psychic.name, STILL);
  await again.join(ana.code);
  await expect(again.heading).toHaveText("You’ve seen the target");
  await expect(again.dial).toHaveAttribute("aria-readonly", "true");
  await again.press("Chat and reactions");
  await sees(again, "You’ve seen the target, so you can talk again at the reveal.");
});
