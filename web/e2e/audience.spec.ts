import { expect, test } from "./support/fixtures";
import { farFrom, flip, framesWith, partyOfTwo, STILL, sees, toGuess } from "./support/play";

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
  await sees(guessers[0], "The crowd middle of 2 guesses");
  await expect(guessers[0].page.locator(".shape.crowd")).toHaveAttribute("d", /^(M[^M]+){2}$/);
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
  await guesser.press("Close");
  await Promise.all([expect(psychic.page.locator(".reaction")).toHaveText(`🤔${guesser.name}`), guesser.press("🤔")]);
  await psychic.press("Chat and reactions: new messages");
  await expect(psychic.page.getByRole("log")).toContainText("No idea");
  await sees(psychic, "you can talk again at the reveal");
  await expect(psychic.field("Say something").or(psychic.button("🤔"))).toHaveCount(0);
  await guesser.press("Lock it in");
  await expect(psychic.field("Say something")).toBeVisible();
  await psychic.press("Close");
  await psychic.page.reload();
  await expect(psychic.button("Chat and reactions"), "what was read stays read").toBeVisible();

  await ana.press("Menu");
  await flip(ana, "Chat and reactions");
  await expect(bo.button(/^Chat and reactions/)).toBeHidden();
});
