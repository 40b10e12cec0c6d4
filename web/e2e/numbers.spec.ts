import { Bot } from "./support/bot";
import { agreeOn, guessOnce, make, whoCan } from "./support/bot-games";
import { expect, gather, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { splitsNoWord } from "./support/overlap";
import type { Phone } from "./support/phone";
import { framesWith, STILL, sees, start } from "./support/play";

function meter(phone: Phone) {
  return phone.page.locator(".meter-number");
}

async function ask(guesser: Phone, friend: Phone, category: string) {
  await guesser.field("Or type a category").fill(category);
  await guesser.press(friend.name);
  await splitsNoWord(guesser, "numbers-ask");
  await guesser.press(`Ask ${friend.name}`);
  await sees(friend, category);
}

async function pick(guesser: Phone, number: number) {
  await guesser.press(`${number}`);
  await guesser.press(`Guess ${number}`);
}

/** Two taps on one spot, with the second held down while `during` looks at the screen. */
async function doubleTap({ page }: Phone, button: RegExp, during: () => Promise<void>) {
  await page.getByRole("button", { name: button }).click();
  await page.waitForTimeout(180);
  await page.mouse.down();
  await during();
  await page.mouse.up();
}

test("a turn on phones: the secret can be covered, and a question taken back leaves no draft", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Wolfeschlegelsteinha", "Bo", "Maximilianejosefine"], STILL);
  await start(phones[0], "Numbers");
  for (const phone of phones) await phone.reaches("agree");
  const guesser = phones.find(({ state }) => state.you === state.round.guesser);
  const [first, second] = phones.filter((phone) => phone !== guesser);

  await first.press("7");
  await first.press("Propose 7");
  await expect(meter(second)).toHaveText("7");
  await inspect(second, "numbers-1-agree", { fits: true });
  await inspect(guesser, "numbers-1-guesser");
  await second.press("Cover the number");
  await second.page.reload();
  await expect(meter(second)).toHaveText("?");
  await expect(second.page.locator(".secret, .pad [aria-pressed=true]")).toHaveCount(0);
  await second.press("Agree on it");

  await ask(guesser, first, "A smell");
  await first.field("Your clue").fill("Fresh bread");
  await guesser.press("Take the question back");
  await expect(guesser.field("Or type a category")).toHaveValue("");
  await ask(guesser, first, "A pizza topping");
  await expect(first.field("Your clue")).toHaveValue("");
  await inspect(first, "numbers-3-answer", { fits: true });
  await first.giveClue("Roasted peppers");
  await sees(guesser, "Roasted peppers");
  await inspect(guesser, "numbers-4-pick", { fits: true });
  await pick(guesser, 5);
  await sees(guesser, "It’s not 5.");
  await expect(guesser.page.locator(".meter-key.struck")).toHaveText("5");
  await guesser.field("Or type a category").fill("A way to travel");
  await inspect(guesser, "numbers-2-ask", { fits: true });
  await guesser.press(`Ask ${second.name}`);
  await second.press("Show the number");
  await expect(meter(second)).toHaveText("7");
  await second.giveClue("The night train");
  await sees(guesser, "The night train");
  expect(framesWith(guesser, "secret")).toEqual([]);
  await pick(guesser, 7);
  await expect(first.heading).toHaveText(`${guesser.name} got it!`);
  await expect(meter(guesser)).toHaveText("7");
  await splitsNoWord(guesser, "numbers-5-reveal");
  await inspect(guesser, "numbers-5-reveal", { fits: true });
});

test("one device is handed over at every step, and shows the number only while it is held", async ({ newPhone }) => {
  const table = await newPhone("Table", STILL);
  await table.page.goto("./one-device");
  for (const name of ["Ana", "Bo"]) {
    await table.field("A player’s name").fill(name);
    await table.press("Add");
  }
  await table.press("That’s everyone");
  await start(table, "Numbers");
  const secretShows = table.page.locator(".meter-open, .secret, .pad [aria-pressed=true]");
  const peek = async () => {
    await table.button("Hold to peek").hover();
    await table.page.mouse.down();
    await expect(meter(table)).toHaveText(/\d/);
    const number = Number(await meter(table).textContent());
    await table.page.mouse.up();
    await expect(secretShows).toHaveCount(0);
    return number;
  };

  // The first guesser is drawn at random.
  await expect(table.heading).toHaveText(/look away/);
  const [first, second] = (await table.heading.textContent()).startsWith("Ana") ? ["Ana", "Bo"] : ["Bo", "Ana"];
  for (const [guesser, friend, onward] of [
    [first, second, "Next round"],
    [second, first, "See the result"],
  ]) {
    await expect(table.heading).toHaveText(`${guesser}, look away`);
    await table.press("Roll");
    await expect(table.button("Agree on it")).toBeVisible();
    await expect(secretShows).toHaveCount(0);
    if (guesser === "Ana") await inspect(table, "numbers-table-roll", { fits: true });
    const number = await peek();
    await table.press("Agree on it");
    await table.press(`I’m ${guesser}`);
    await table.page.locator(".suggestions button").first().click();
    await doubleTap(table, /^Ask /, async () => {
      await expect(table.heading).toHaveText(`Pass to ${friend}`);
      await expect(secretShows).toHaveCount(0);
    });
    await doubleTap(table, /^I’m /, async () => {
      await expect(table.heading).toHaveText("Your turn to answer");
      await expect(secretShows).toHaveCount(0);
    });
    expect(await peek()).toBe(number);
    if (guesser === "Ana") await inspect(table, "numbers-table-answer", { fits: true });
    await table.press("I said it aloud");
    await table.press(`I’m ${guesser}`);
    await pick(table, number);
    await table.press(onward);
  }
  await expect(table.heading).toHaveText(`${first} and ${second} win!`);
});

test("a guesser's earlier clues count, and nobody loses their turn without a word", async ({ newPhone, server }) => {
  const ana = await Bot.host(server, "Ana", { mode: "numbers", numberMax: 20, pace: "relaxed" });
  const bots = [ana, await Bot.join(server, ana.code, "Bo"), await Bot.join(server, ana.code, "Chidi")];
  const phone = await newPhone("Watcher", STILL);
  await phone.watch(ana.code);
  await make(ana, { type: "start" });
  await expect(phone.page.getByRole("timer")).toBeVisible();
  const first = await agreeOn(bots, 17);
  for (const wrong of [1, 2, 3]) await guessOnce(bots, first, wrong);
  const sitOut = (bot: Bot, on: boolean) => make(bot, { type: "sitOut", on });
  await sitOut(first, true);
  const others = bots.filter((bot) => bot !== first);
  if (first.state.round.guesser === first.id) await make((await whoCan(others, "pass"))[0], { type: "pass" });

  for (const last of [false, true]) {
    const guesser = await agreeOn(others, 9);
    await guessOnce(others, guesser, 9);
    if (!last) await make(guesser, { type: "next" });
  }
  await sees(phone, `The game is about to end without a turn for ${first.name}.`);
  await sitOut(first, false);
  await make(first, { type: "next" });
  await agreeOn(bots, 4);
  await sees(phone, "3 clues from an earlier turn count too.");
  await guessOnce(bots, first, 4);
  await sees(phone, "It took 4 clues.");
  await make(first, { type: "next" });
  await expect(phone.page.locator(".final li").last()).toHaveText(`3${first.name} 4 clues`);
});
