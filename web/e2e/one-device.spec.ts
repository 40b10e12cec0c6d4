import { expect, type NewPhone, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { FOUR, STILL, setOption, start } from "./support/play";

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
