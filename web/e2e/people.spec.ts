import { expect, gather, rolesIn, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import {
  endGame,
  FOUR,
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

test("the host moves, shuffles, removes, locks and hands over", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, FOUR, STILL);
  const [ana, bo, chidi, dee] = phones;
  await ana.press("Move Bo to Coral");
  await expect(roster(bo, "coral")).toHaveText(["Ana", "Bo", "Chidi"]);
  await chidi.press("Join Teal");
  await expect(roster(bo, "teal")).toHaveText(["Chidi", "Dee"]);
  await ana.press("Move Dee to Coral");
  await expect(ana.button("Each team needs two players who are here.")).toBeDisabled();
  await ana.press("Shuffle");
  await expect(roster(bo, "coral")).toHaveCount(2);

  await openPerson(ana, "Dee");
  await ana.pressTwice("Remove Dee");
  await sees(dee, "Your seat in this room is gone.");
  await expect(roster(bo)).toHaveCount(3);
  await flip(ana, "Lock the room");
  await dee.page.reload();
  await sees(dee, "This room is closed to new players.");
  await expect(dee.button("Join")).toBeHidden();

  await ana.page.locator("summary", { hasText: "Bo" }).click();
  await ana.press("Make Bo host");
  await sees(chidi, "Waiting for Bo to start");
  await expect(bo.button("Settings")).toBeVisible();
  await expect(ana.page.getByRole("switch", { name: "Lock the room" })).toBeHidden();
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
  await ana.pressTwice("Void this round");
  await rolesIn(phones, "choose");
  await expect(bo.page.getByText("A giveaway")).toBeHidden();
  await expect(score(bo, "group")).toHaveText("0");
  await endGame(ana);
  await expect(bo.heading).toHaveText("0 points together!");
});

test("namesakes are told apart, a player renames, and a host who leaves is replaced", async ({ newPhone }) => {
  const {
    phones: [sam, other],
  } = await gather(newPhone, ["Sam", "sam "], STILL);
  await expect(roster(sam)).toHaveText(["Sam", /^sam\W+2/]);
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

test("a seat moves to another device only when the host allows it", async ({ newPhone }) => {
  const {
    phones: [ana, bo],
    code,
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const spare = await newPhone("Bo’s tablet", STILL);
  await bo.page.close();
  await expect(ana.page.locator(".name.away")).toContainText("Bo");
  await spare.page.goto(`./${code}`);
  for (const answer of ["Refuse", "Allow"]) {
    if (answer === "Refuse") {
      await spare.page.getByText("Already in this game on another device?").click();
      await spare.press("I’m Bo");
    } else {
      await sees(spare, "The host said no.");
      await spare.field("Your name").fill("bo ");
      await spare.press("Take back Bo’s seat");
    }
    await sees(spare, "Waiting for the host to give you Bo’s seat…");
    await sees(ana, "Another device asks for Bo’s seat.");
    expect(spare.state.you).toBeUndefined();
    await ana.press(answer);
  }
  await expect(spare.page.locator(".name", { hasText: "you" })).toContainText("Bo");
  await expect(ana.page.locator(".name.away")).toBeHidden();
  await expect(roster(ana)).toHaveText(["Ana", "Bo"]);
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
  await start(phones[0], "Party");
  const { psychic, guessers } = await rolesIn(phones, "choose");
  await psychic.page.close();
  for (const phone of guessers) await expect(phone.heading).toHaveText(`${psychic.name} is away`);
  const host = guessers.find(({ state }) => state.you === state.host);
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
