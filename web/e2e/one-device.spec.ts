import { expect, type NewPhone, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { FOUR, farFrom, STILL, sees, setOption, start } from "./support/play";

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

test("one device plays Teams, and shows the target only while it is held", async ({ newPhone }) => {
  const table = await seat(newPhone, FOUR);
  const target = table.page.locator(".wedges").or(table.page.getByText("The target is "));
  await setOption(table, "5");
  await table.press("Start Teams");
  for (const onward of ["Next round", "See the result"]) {
    await expect(table.heading).toHaveText(/^Pass to /);
    await table.press(/^I’m /);
    await table.choose();
    await table.reaches("clue");
    await expect(target).toHaveCount(0);
    await whileHeld(table, () => expect(target).toHaveCount(2));
    await expect(target).toHaveCount(0);
    const position = table.state.round.target;
    await table.press("I said it aloud");
    await table.dragTo(position);
    await expect(target).toHaveCount(0);
    await table.press("Lock it in");
    await table.press("Left");
    await expect(table.heading).toHaveText("Bullseye!");
    await table.press(onward);
  }
  await expect(table.heading).toHaveText(/ wins!$/);
});

test("a turn that is passed on is handed over again, without the last psychic's draft", async ({ newPhone }) => {
  const table = await seat(newPhone, ["Ana", "Bo"]);
  await start(table, "Party");
  await table.press("I’m Ana");
  await expect(table.page.locator(".wedges")).toHaveCount(0);
  await table.choose();
  await table.field("Your clue").fill("A llama");
  await table.press("Menu");
  await table.pressTwice("Pass the turn");
  await expect(table.heading).toHaveText("Pass to Bo");
  await table.press("I’m Bo");
  await table.choose();
  await expect(table.field("Your clue")).toHaveValue("");
});

test("one device plays Rivals, and nobody sees another's card, target or needle", async ({ newPhone }) => {
  const names = ["Ana", "Bo", "Chidi"];
  const table = await seat(newPhone, names);
  const secrets = table.page.locator(".option, .wedges, .needle");
  const takeOver = async () => {
    await expect(table.heading).toHaveText(/^Pass to /);
    await expect(secrets).toHaveCount(0);
    const name = (await table.heading.innerText()).replace("Pass to ", "");
    await table.button(`I’m ${name}`).dblclick({ delay: 90 });
    return name;
  };
  await start(table, "Rivals");
  const targets = new Map<string, number>();
  for (const name of names) {
    expect(await takeOver()).toBe(name);
    for (let clue = 1; clue <= 3; clue++) {
      await table.choose();
      await expect(table.button("Hold to peek")).toBeVisible();
      await expect(table.page.locator(".wedges")).toHaveCount(0);
      const text = `Llama ${"xyz"[clue - 1]}${name}`;
      targets.set(text, table.state.desk.target);
      await table.giveClue(text);
    }
  }

  const first = await takeOver();
  const target = targets.get(table.state.round.clue);
  await table.dragTo(target);
  await table.press("Place my needle");
  await expect(table.heading).not.toHaveText(`Pass to ${first}`);
  await takeOver();
  await expect(table.dial, "the last guesser's needle is gone").toHaveAttribute("aria-valuenow", "500");
  await table.dragTo(farFrom(target));
  await table.press("Place my needle");
  await expect(table.heading).toHaveText(`Closest: ${first}`);
  await sees(table, "gets 4 for the clue");
});
