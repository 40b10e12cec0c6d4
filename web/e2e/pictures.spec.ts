import { clueFor, ONE_CARD, placeAround, seatBots, toGuessOf, writeAll } from "./support/bots";
import { expect, test } from "./support/fixtures";
import { TV } from "./support/inspect";
import { pickMode, playOnly, STILL } from "./support/play";

// With SCREENSHOTS set to a folder, this also saves the README's pictures there.
test("a Rivals round for eight shows everyone without scrolling", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana", { ...STILL, viewport: { width: 400, height: 780 }, deviceScaleFactor: 2 });
  const picture = async (name: string, { page } = ana) => {
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight), name).toBe(0);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  };
  const code = await ana.host();
  const bots = await seatBots(server, code, 7);
  const tv = await newPhone("TV", { ...TV, colorScheme: "dark" });
  await tv.page.goto(`./screen#${code}`);
  await playOnly(ana, ONE_CARD.cards[0].left, ONE_CARD.cards[0].right);
  await pickMode(ana, "Rivals");
  await expect(ana.button("Start Rivals")).toBeVisible();
  await picture("lobby");

  await ana.press("Start Rivals");
  await Promise.all(bots.slice(3).map(writeAll));
  await ana.choose();
  await ana.field("Your clue").waitFor();
  await ana.field("Your clue").fill(clueFor(ana.state.desk.target));
  await picture("desk");
  await ana.press("Send clue");
  await Promise.all(bots.slice(0, 3).map(writeAll));

  const target = await toGuessOf(ana, bots);
  await placeAround(bots.slice(3), target);
  await ana.dragTo(target);
  await picture("guess");
  await placeAround(bots.slice(0, 3), target + (target > 500 ? -60 : 60));
  await ana.press("Place my needle");
  await expect(ana.heading).toHaveText("Bullseye!");
  await picture("reveal");
  await expect(tv.page.locator(".standings li")).toHaveCount(8);
  await picture("tv", tv);
});
