import { expect, test } from "./support/fixtures";
import { endGame, farFrom, partyOfTwo, playRound, sees, toGuess } from "./support/play";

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
