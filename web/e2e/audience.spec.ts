import { expect, LAPTOP, test } from "./support/fixtures";
import {
  endGame,
  farFrom,
  flip,
  framesWith,
  partyOfTwo,
  playRound,
  roster,
  STILL,
  sees,
  start,
  toGuess,
} from "./support/play";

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
  await expect(roster(tv)).toHaveText(["Ana", "Bo"]);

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

test("watchers guess in private, and the reveal draws the crowd", async ({ newPhone }) => {
  const { phones, code } = await partyOfTwo(newPhone);
  const [near, far] = [await newPhone("Near", STILL), await newPhone("Far", STILL)];
  for (const watcher of [near, far]) await watcher.watch(code);
  const { guessers, target } = await toGuess(phones);
  await near.dragTo(target);
  await far.dragTo(farFrom(target));
  // A guess that comes back after a reload has reached the server.
  for (const [watcher, guess] of [
    [near, target],
    [far, farFrom(target)],
  ] as const) {
    await watcher.page.reload();
    await watcher.showsDialAt(guess);
    expect(framesWith(watcher, "target")).toEqual([]);
  }
  await expect(guessers[0].dial).toHaveAttribute("aria-valuenow", "500");
  await guessers[0].press("Lock it in");
  await sees(near, "Your own guess scores 4!");
  await sees(far, "Your own guess missed.");
  await sees(guessers[0], "2 guesses from the audience");
  await expect(guessers[0].page.locator(".crowd circle")).toHaveCount(2);
});

test("players chat and react, the psychic keeps silent, and the host can switch it off", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const [ana, bo] = phones;
  const {
    psychic,
    guessers: [guesser],
  } = await toGuess(phones);
  await guesser.press("Chat and reactions");
  await guesser.field("Say something").fill("No idea");
  await guesser.press("Send");
  await Promise.all([expect(psychic.page.locator(".reaction")).toHaveText(`🤔${guesser.name}`), guesser.press("🤔")]);
  await psychic.press("Chat and reactions: new messages");
  await expect(psychic.page.getByRole("log")).toContainText("No idea");
  await sees(psychic, "you can talk again at the reveal");
  await expect(psychic.field("Say something").or(psychic.button("🤔"))).toHaveCount(0);
  await guesser.press("Lock it in");
  await expect(psychic.field("Say something")).toBeVisible();
  await psychic.press("Close");

  await ana.press("Menu");
  await flip(ana, "Chat and reactions");
  await expect(bo.button(/^Chat and reactions/)).toBeHidden();
});

test("earlier rounds can be looked up, and the recap has them all with awards", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const [ana, bo] = phones;
  const rounds = bo.page.locator(".past");
  const best = await playRound(phones, (target) => target, "A llama");
  await bo.press("Next round");
  const { guessers, psychic, target } = await toGuess(phones, "A teapot");
  await bo.press("Menu");
  await bo.press("Earlier rounds");
  await expect(rounds).toHaveText([/A llama.*\+4/]);
  await bo.press("Close");
  await guessers[0].dragTo(farFrom(target));
  await guessers[0].press("Lock it in");
  await ana.reaches("reveal");
  await endGame(ana);

  await expect(rounds).toHaveText([/A llama.*\+4/, /A teapot.*\+0/]);
  await sees(bo, `Best clue ${best.psychic.name} “A llama”, 0% off`);
  await sees(bo, `Wildest miss ${psychic.name} “A teapot”`);
  await expect(bo.page.locator(".chart circle")).toHaveCount(3);
});
