import { expect, gather, rolesIn, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import {
  endGame,
  farFrom,
  framesWith,
  partyOfTwo,
  playOnly,
  playRound,
  STILL,
  score,
  sees,
  setOption,
  start,
  startTimer,
  toClue,
  toGuess,
} from "./support/play";

test("Co-op is played to its end, and the room goes on to Party", async ({ newPhone }) => {
  const { phones, code } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const [ana, bo] = phones;
  await start(ana, "Co-op");
  await sees(bo, "7 cards left");
  await playRound(phones, (target) => target);
  await sees(bo, "That’s 3 points and a bonus card.");
  await sees(bo, "7 cards left");
  for (let left = 6; left >= 0; left--) {
    await bo.press("Next round");
    await playRound(phones, farFrom);
    await sees(bo, new RegExp(`^${left} cards? left`));
  }
  await bo.press("See the result");
  await expect(bo.heading).toHaveText("3 of 16 points");
  await sees(bo, "Pure static.");

  await ana.press("Change mode or teams");
  await start(ana, "Party");
  const { psychic, guessers } = await rolesIn(phones, "choose");
  await sees(psychic, "The target is");
  await expect(guessers[0].page.locator(".wedge")).toHaveCount(0);
  await playRound(phones, (target) => target);
  await bo.press("Next round");

  const late = await toGuess(phones);
  const chidi = await newPhone("Chidi", STILL);
  await chidi.join(code);
  await chidi.dragTo(farFrom(late.target));
  await chidi.press("Lock it in");
  await sees(late.guessers[0], "1 of 2 locked in");
  await late.guessers[0].press("Lock it in");
  await expect(chidi.heading).toHaveText("Missed!");
  await expect(score(chidi, "group")).toHaveText("4");
  await endGame(ana);
  await expect(bo.heading).toHaveText("4 points together!");
  await sees(bo, "2 rounds · 2 a round");
});

test("the referee warns the psychic alone, and refuses under strict rules", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const [host] = phones;
  await playOnly(host, "Cold", "Hot");
  await start(host, "Party");
  const warned = await toClue(phones);
  await warned.psychic.giveClue("🛁 HOT tub");
  await expect(warned.psychic.page.locator(".foul mark")).toHaveText("HOT");
  await expect(warned.psychic.page.locator(".foul bdi")).toHaveText("🛁 HOT tub");
  await sees(warned.psychic, "“HOT” is on the card.");
  expect(warned.guessers[0].frames.join()).not.toContain("HOT tub");
  await warned.psychic.press("Send anyway");
  await sees(warned.guessers[0], "HOT tub");
  expect(framesWith(warned.guessers[0], "foul")).toEqual([]);

  await endGame(host);
  await host.press("Change mode or teams");
  await setOption(host, "Strict");
  await host.press("Start Party");
  const { psychic, guessers } = await toClue(phones);
  await psychic.giveClue("Colder days");
  await sees(psychic, "Strict rules: try another.");
  await expect(psychic.button("Send anyway")).toBeHidden();
  await psychic.giveClue("Hotel");
  await sees(guessers[0], "Hotel");
});

test("a timer is the same on a phone with a wrong clock, through a reload and a restart", async ({
  newPhone,
  server,
}) => {
  const { phones } = await partyOfTwo(newPhone);
  const [ana, bo] = phones;
  await bo.page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 3 * 3600_000;
  });
  await bo.page.reload();
  await toGuess(phones);
  await startTimer(ana, 60);
  const shown = async (phone: Phone) => Number(await phone.page.getByRole("timer").innerText());
  const agreed = async (below: number) => {
    await expect.poll(() => shown(ana)).toBeLessThan(below - 2);
    await expect.poll(async () => Math.abs((await shown(ana)) - (await shown(bo)))).toBe(0);
    const seconds = await shown(bo);
    expect(seconds).toBeGreaterThan(0);
    return seconds;
  };
  const beforeReload = await agreed(60);
  await bo.page.reload();
  expect(await shown(bo)).toBeLessThanOrEqual(beforeReload);
  await agreed(beforeReload);

  await server.stop();
  for (const phone of phones) await sees(phone, "Connection lost.");
  const stoppedAt = await shown(bo);
  const since = performance.now();
  await bo.page.waitForEvent("requestfailed", () => performance.now() - since > 2000);
  expect(await shown(bo), "the clock stands still while the server is down").toBe(stoppedAt);
  await server.start();
  for (const phone of phones) await expect(phone.page.getByText("Connection lost.")).toBeHidden();
  await agreed(await shown(bo));
});

test("a timer is gone after a rematch, and a new one locks the dial where it stands", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const [ana, bo] = phones;
  await toGuess(phones);
  await startTimer(ana, 60);
  await expect(bo.page.getByRole("timer")).toBeVisible();
  await endGame(ana);
  await ana.press("Rematch");
  const { guessers } = await toGuess(phones);
  await expect(bo.page.getByRole("timer")).toBeHidden();

  await guessers[0].dragTo(200);
  await startTimer(ana, 30);
  await expect(bo.button("Next round")).toBeVisible({ timeout: 60_000 });
  await bo.showsDialAt(200);
});

test("a lock-in that a friend undoes says so, and the next round recalls this one", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo", "Chidi"], STILL);
  await start(phones[0], "Party");
  const { psychic, guessers, target } = await toGuess(phones);
  await guessers[0].press("Lock it in");
  await expect(guessers[0].button("You’re locked in")).toBeVisible();
  const pos = farFrom(target);
  await guessers[1].dragTo(pos);
  await guessers[1].press("Lock it in");
  await sees(guessers[0], "1 of 2 locked in");
  await guessers[0].showsDialAt(pos);
  await guessers[0].press("It moved: lock in again");
  await psychic.reaches("reveal");
  await guessers[0].press("Next round");
  await sees(psychic, "Last round: No points this time.");
});
