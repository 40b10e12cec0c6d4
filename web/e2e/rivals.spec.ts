import { Bot } from "./support/bot";
import { clueFor, giveClue, ONE_CARD, placeAround, seatBots, toGuessOf, writeAll } from "./support/bots";
import { expect, test } from "./support/fixtures";
import { inspect, TV } from "./support/inspect";
import { inspectTv } from "./support/overlap";
import { farFrom, framesWith, STILL, score, sees } from "./support/play";

test("a whole game of Rivals, from the desks to the winner", async ({ newPhone, server }) => {
  const cy = await Bot.host(server, "Cy", { mode: "rivals", cluesEach: 1, ...ONE_CARD });
  const [ana, bo, watcher] = [await newPhone("Ana"), await newPhone("Bo", STILL), await newPhone("Watcher", STILL)];
  for (const phone of [ana, bo]) await phone.join(cy.code);
  await watcher.watch(cy.code);
  await cy.act({ type: "start" });

  await writeAll(cy);
  await expect(watcher.heading).toHaveText("Everyone is writing clues");
  await expect(ana.page.locator(".option"), "the only card is offered once").toHaveCount(1);
  await ana.choose();
  await ana.field("Your clue").fill("A llama");
  await ana.page.reload();
  await expect(ana.field("Your clue")).toHaveValue("A llama");
  await ana.press("Send clue");
  await sees(ana, "Waiting for Bo");
  await expect(ana.page.locator("[data-status=thinking]")).toHaveText("Bo");
  await bo.choose();
  await bo.giveClue("A teapot");

  // Ana always hits the bullseye and the others always miss.
  for (let round = 1; round <= 3; round++) {
    for (const player of [ana, bo, cy]) await player.reaches("guess");
    await sees(bo, `Round ${round} of 3`);
    const psychic = [ana, bo, cy].find(({ state }) => state.you === state.round.psychic);
    const { target } = psychic.state.round;
    await watcher.dragTo(target);
    if (psychic !== ana) {
      await ana.dragTo(farFrom(target));
      await ana.press("Place my needle");
      await expect(ana.button("Your needle is placed")).toBeVisible();
      await ana.dragTo(target);
      await ana.press("Move it here");
      await expect(ana.button("Your needle is placed")).toBeVisible();
      await ana.page.reload();
      await ana.showsDialAt(target);
      await expect(bo.page.locator("[data-status=done]")).toHaveText("Ana");
    } else await expect(ana.heading).toHaveText("Poker face!");
    if (psychic !== cy) await cy.act({ type: "place", pos: farFrom(target) });
    if (psychic !== bo) {
      await bo.dial.press(target > 500 ? "Home" : "End");
      await bo.button("Place my needle").press("Enter");
    }
    await sees(watcher, "Your own guess scores 4!");
    await expect(bo.page.locator("[data-needle]")).toHaveCount(2);
    if (psychic !== ana) {
      await expect(ana.heading).toHaveText("Bullseye!");
      await expect(bo.page.getByRole("img", { name: "Ana: 4 points" })).toBeVisible();
      await sees(bo, `${psychic.name} gets 4 for the clue`);
    }
    if (round < 3) await bo.press("Next round");
    if (round < 3) await cy.until((state) => state.phase === "guess");
  }
  await expect(score(ana, "own")).toHaveText("8");
  await expect(ana.page.locator(".standings li b")).toHaveText(["8", "4", "4"]);
  await expect(ana.page.locator(".standings li").first()).toContainText("Ana");
  for (const phone of [bo, watcher]) {
    expect(framesWith(phone, "needles").filter((frame) => frame.includes('"phase":"guess"'))).toEqual([]);
  }
  await bo.press("See the result");
  await expect(bo.heading).toHaveText("Ana wins!");
});

test("a needle that was turned but not placed counts when time runs out", async ({ newPhone, server }) => {
  const cy = await Bot.host(server, "Cy", { mode: "rivals", writing: "inTurn", pace: "brisk" });
  const bots = [cy, ...(await seatBots(server, cy.code, 1))];
  const ana = await newPhone("Ana", STILL);
  await ana.join(cy.code);
  await cy.act({ type: "start" });
  await expect(ana.page.getByRole("timer")).toBeVisible();
  await ana.dragTo(await giveClue(bots));
  await expect(ana.heading).toHaveText("Bullseye!", { timeout: 60_000 });
  await expect(ana.page.getByRole("timer")).toBeVisible();
});

for (const players of [3, 14, 100]) {
  test(`Rivals with ${players} players fits a phone and a TV`, async ({ newPhone, server }) => {
    await server.stop();
    await server.start("--no-rate-limits");
    const host = await Bot.host(server, "Zoe", { mode: "rivals", cluesEach: 1, ...ONE_CARD });
    const bots = [host, ...(await seatBots(server, host.code, players - 2))];
    const [ana, tv] = [await newPhone("Ana", STILL), await newPhone("TV", TV)];
    await ana.join(host.code);
    await tv.page.goto(`./screen#${host.code}`);
    const both = async (name: string) => {
      await inspect(ana, `rivals-${players}-${name}`, { fits: true });
      await inspectTv(tv, `rivals-${players}-${name}-tv`);
    };
    await host.act({ type: "start" });
    await Promise.all(bots.slice(1).map(writeAll));
    await ana.choose();
    await ana.field("Your clue").waitFor();
    if (players === 14) await both("desk");
    await ana.giveClue(clueFor(ana.state.desk.target));
    await sees(ana, "Waiting for Zoe");
    if (players === 14) await inspect(ana, "rivals-14-written", { fits: true });
    await writeAll(host);

    const target = await toGuessOf(ana, bots);
    await placeAround(bots, target);
    await ana.dragTo(target + (target > 500 ? -45 : 45));
    if (players > 3) await both("guess");
    await ana.press("Place my needle");
    for (const phone of [ana, tv]) await expect(phone.page.locator(".standings")).toBeVisible();
    await expect(ana.page.locator(".standings [data-you=true]")).toBeInViewport({ ratio: 1 });
    await expect(tv.page.locator(players > 14 ? ".shape.players" : "[data-needle]")).toHaveCount(
      players > 14 ? 1 : players - 1,
    );
    await both("reveal");
  });
}
