import { Bot } from "./support/bot";
import { giveClue, seatBots, takeSeat, writeAll } from "./support/bots";
import { expect, test } from "./support/fixtures";
import { farFrom, flip, STILL, sees } from "./support/play";

test("Co-op is written at once with one redraw a clue, and its counter keeps a bullseye secret", async ({
  newPhone,
  server,
}) => {
  const cy = await Bot.host(server, "Cy", { mode: "coop", writing: "atOnce" });
  const ana = await newPhone("Ana");
  await ana.join(cy.code);
  await cy.act({ type: "start" });
  await ana.reaches("write");
  await cy.act({ type: "timer", seconds: 60 });
  await expect(ana.page.getByRole("timer")).toBeVisible();

  const offered = await ana.page.locator(".option").first().innerText();
  await ana.press("Draw another (once)");
  await expect(ana.page.locator(".option").first()).not.toHaveText(offered, { useInnerText: true });
  await expect(ana.button("Draw another (once)")).toBeHidden();
  for (let left = ana.state.desk.left; left > 0; left--) {
    await ana.choose(1);
    await expect(ana.field("Your clue"), "each clue starts empty").toHaveValue("");
    await sees(ana, "A clue is one idea, with no word from the card and no number.");
    await expect(ana.button("I said it aloud")).toBeHidden();
    await ana.giveClue("Quokka");
  }
  await sees(ana, "Waiting for Cy");
  await writeAll(cy);

  await ana.reaches("guess");
  await cy.reaches("guess");
  const { target } = (ana.state.round.psychic === cy.id ? cy : ana).state.round;
  const counts = await ana.page.evaluateHandle(() => {
    const seen = new Set<string>();
    const look = () => seen.add(document.querySelector(".tally").textContent);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  if (ana.state.round.psychic === cy.id) {
    await ana.dragTo(farFrom(target));
    await ana.press("Lock it in");
  } else {
    cy.send({ type: "dial", pos: farFrom(target) });
    await cy.act({ type: "confirm", pos: farFrom(target) });
  }
  await expect(ana.heading).toHaveText("And the target is…");
  expect(await counts.evaluate((seen) => [...seen]), "a miss looks like a bullseye so far").toEqual(["7 cards left"]);
  await sees(ana, "6 cards left");
});

test("the waiting team has hunches, and is told how to settle a tied bet", async ({ newPhone, server }) => {
  const cy = await Bot.host(server, "Cy", { lockIn: "any" });
  const bots = [cy, ...(await seatBots(server, cy.code, 3))];
  await cy.act({ type: "start" });
  const target = await giveClue(bots);
  const may = (move: string) => bots.filter((bot) => bot.state.can.includes(move));
  await Promise.all(bots.map((bot) => bot.reaches("guess")));
  const [guesser] = may("confirm");

  // The phone takes the later seat of the waiting team, so it never becomes the host.
  const [teammate, lender] = may("hunch");
  const ana = await newPhone(lender.name, STILL);
  await takeSeat(ana, lender);
  await sees(ana, "Got a hunch?");
  await ana.dragTo(target);
  await sees(ana, "Next, you bet");
  await teammate.act({ type: "hunch", pos: 500 });
  expect(guesser.state.round).toMatchObject({ dial: 500 });
  expect(guesser.state.round.needles).toBeUndefined();

  guesser.send({ type: "dial", pos: farFrom(target) });
  await guesser.act({ type: "confirm", pos: farFrom(target) });
  await teammate.reaches("bet");
  await teammate.act({ type: "bet", side: target > 500 ? "right" : "left" });
  await ana.press(target > 500 ? /^Left/ : /^Right/);
  await expect(ana.heading).toHaveText(/vote is tied$/);
  await sees(ana, "Someone must change sides.");
  await expect(ana.page.locator(".voters .avatar")).toHaveCount(2);
  await ana.press(target > 500 ? /^Right/ : /^Left/);
  await sees(ana, "Your hunch would have scored 4.");
  await expect(ana.page.locator("[data-needle]")).toHaveCount(2);
  await expect(ana.page.locator(".bet-mark")).toBeVisible();

  await teammate.act({ type: "leave" });
  await sees(ana, "is the host, and can move a player over.");
});

test("a round says why someone has no part in it, and a chat line covers nothing", async ({ newPhone, server }) => {
  const cy = await Bot.host(server, "Cy", { mode: "party" });
  const [bo] = await seatBots(server, cy.code, 1);
  const ana = await newPhone("Ana", STILL);
  await ana.join(cy.code);
  await cy.act({ type: "start" });
  await giveClue([cy, bo]);
  await ana.reaches("guess");
  await cy.act({ type: "leave" });
  await sees(ana, "Cy’s clue");

  await bo.act({
    type: "chat",
    text: "Surely it is further to the left than that, or am I the only one who thinks so?",
  });
  const line = await ana.page.locator(".latest .said").boundingBox();
  const button = await ana.button("Lock it in").boundingBox();
  expect(line.y).toBeGreaterThan(button.y + button.height);

  await ana.press("Menu");
  await flip(ana, "Sit out for now");
  await ana.press("Close");
  await expect(ana.heading).toHaveText("You’re sitting out");
});
