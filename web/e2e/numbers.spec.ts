import { expect, gather, type NewPhone, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";
import { framesWith, STILL, sees, setOption, start } from "./support/play";

async function askAndPick(guesser: Phone, friend: Phone, category: string, number: number) {
  await guesser.field("Or type a category").fill(category);
  await guesser.press(`Ask ${friend.name}`);
  await sees(friend, category);
  await friend.giveClue("Mango");
  await guesser.press(`${number}`);
  await sees(guesser, "Mango");
  expect(framesWith(guesser, "secret")).toEqual([]);
  await guesser.press(`Guess ${number}`);
}

test("Numbers is played to its ranking, and the guesser is never sent the number", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], STILL);
  await phones[0].press(/^Numbers/);
  await setOption(phones[0], "1 to 20");
  await phones[0].press("Start Numbers");
  for (const phone of phones) await phone.reaches("agree");
  const first = phones.find(({ state }) => state.you === state.round.guesser);
  const second = phones.find((phone) => phone !== first);

  await second.press("17");
  await second.press("Propose 17");
  await askAndPick(first, second, "A snack", 4);
  await sees(first, "It’s not 4.");
  await expect(first.page.locator(".number-line s")).toHaveText("4");
  await askAndPick(first, second, "A smell", 17);
  await expect(second.heading).toHaveText(`${first.name} got it!`);

  second.frames.length = 0;
  await first.press("Next round");
  await first.press("2");
  await first.press("Propose 2");
  await askAndPick(second, first, "A drink", 2);
  await first.press("See the result");
  await expect(first.heading).toHaveText(`${second.name} wins!`);
  await expect(first.page.locator(".ranking li")).toHaveText([`1${second.name}1 clue`, `2${first.name}2 clues`]);
});

async function seat(newPhone: NewPhone, names: string[]) {
  const table = await newPhone("Table", STILL);
  await table.page.goto("./");
  await table.page.getByRole("link", { name: "One device" }).click();
  for (const name of names) {
    await table.field("A player’s name").fill(name);
    await table.press("Add");
  }
  await table.press("That’s everyone");
  await table.reaches("lobby");
  return table;
}

async function whileHeld(table: Phone, look: () => Promise<void>) {
  await table.button("Hold to peek").hover();
  await table.page.mouse.down();
  await look();
  await table.page.mouse.up();
}

test("one device plays Numbers, and shows the number only while it is held", async ({ newPhone }) => {
  const table = await seat(newPhone, ["Ana", "Bo"]);
  const number = table.page.locator(".ticket b");
  await start(table, "Numbers");
  for (const onward of ["Next round", "See the result"]) {
    await expect(table.heading).toHaveText(/, look away$/);
    await table.press("7");
    await table.press("Agree on 7");
    await table.reaches("ask");
    await expect(number).toHaveText("?");
    await table.page.locator(".suggestions button").first().click();
    await table.press(/^Ask /);
    await table.reaches("answer");
    await expect(number).toHaveText("?");
    await whileHeld(table, () => expect(number).toHaveText("7"));
    await expect(number).toHaveText("?");
    await expect(table.page.locator(".number-line .secret")).toHaveCount(0);
    await table.press("I said it aloud");
    await table.press("7");
    await table.press("Guess 7");
    await table.press(onward);
  }
  await expect(table.heading).toHaveText(/^(Ana and Bo|Bo and Ana) win!$/);
});

test("a turn of Numbers", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo", "Chidi"], STILL);
  await phones[0].press(/^Numbers/);
  await phones[0].press("Start Numbers");
  for (const phone of phones) await phone.reaches("agree");
  const guesser = phones.find(({ state }) => state.you === state.round.guesser);
  const [first, second] = phones.filter((phone) => phone !== guesser);

  await first.press("7");
  await first.press("Propose 7");
  await expect(second.button("Agree on 7")).toBeVisible();
  await inspect(second, "numbers-1-agree", { fits: true });
  await inspect(guesser, "numbers-1-guesser");
  await second.press("Agree on 7");

  for (const [friend, category, clue, number] of [
    [first, "A pizza topping", "Roasted peppers", "5"],
    [second, "A way to travel", "The night train", "7"],
  ] as const) {
    await guesser.field("Or type a category").fill(category);
    await inspect(guesser, `numbers-2-ask-${number}`, { fits: true });
    await guesser.press(`Ask ${friend.name}`);
    await friend.reaches("answer");
    await inspect(friend, `numbers-3-answer-${number}`, { fits: true });
    await friend.giveClue(clue);
    await guesser.press(number);
    await inspect(guesser, `numbers-4-pick-${number}`, { fits: true });
    await guesser.press(`Guess ${number}`);
  }
  await guesser.reaches("reveal");
  await inspect(guesser, "numbers-5-reveal", { fits: true });
  await phones[0].press("Menu");
  await phones[0].pressTwice("End the game");
  await expect(first.button("Save as image")).toBeVisible();
  await inspect(first, "numbers-6-over");
});
