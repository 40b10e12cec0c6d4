import { expect, gather, rolesIn, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { download, flip, STILL, sees, start } from "./support/play";

const PASTE = "Paste a list, one card a line";

function ownCards({ page }: Phone) {
  return page.locator(".own-cards li");
}

function pickFile({ page }: Phone, name: string, buffer: Buffer) {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

test("pasted cards are explained, edited, flipped, removed and played alone", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const [ana] = phones;
  await ana.press("Cards");
  await ana
    .field(PASTE)
    .fill("1. Nap - Hibernation\n2. Low-key - Over-the-top\n3. nap - hibernation\n4. Snack - Feast");
  await expect(ana.page.locator(".preview li")).toHaveText([
    "Nap ↔ Hibernation",
    "Low-key ↔ Over-the-top",
    "Snack ↔ Feast",
  ]);
  await expect(ana.page.locator(".notes li")).toHaveText([/^Line 3:.*nap - hibernation/]);
  await ana.press("Add 3 cards");
  await expect(ana.field(PASTE)).toHaveValue("");

  await ana.press("Edit Nap ↔ Hibernation");
  await ownCards(ana).getByRole("textbox", { name: "Left end" }).fill("Blink");
  await ana.press("Save");
  await ana.press("Flip Snack ↔ Feast");
  await ana.press("Remove Low-key ↔ Over-the-top");
  await expect(ownCards(ana)).toHaveText(["Blink ↔ Hibernation", "Feast ↔ Snack"]);

  await flip(ana, "Play only these cards");
  await ana.press("Close");
  await start(ana, "Co-op");
  const { psychic } = await rolesIn(phones, "choose");
  expect((await psychic.page.locator(".option").allTextContents()).sort()).toEqual([
    "Blink Hibernation",
    "Feast Snack",
  ]);
});

test("a file is read, and its CSV runs no formula and reads back the same", async ({ newPhone }) => {
  const cards = [
    ["=SUM(A1)", "+44 20"],
    ["@home", 'Says "hi", twice'],
    ["'=quoted", "-5 °C"],
    ["Crème brûlée", "寿司"],
  ];
  const shown = cards.map((card) => card.join(" ↔ "));
  const ana = await newPhone("Ana", STILL);
  await ana.host();
  await ana.press("Cards");
  await pickFile(ana, "huge.txt", Buffer.alloc(3 << 20, "a"));
  await sees(ana, "That is over the limit of 2 MB.");
  await pickFile(ana, "deck.json", Buffer.from(JSON.stringify(cards)));
  await ana.press("Add 4 cards");
  await expect(ownCards(ana)).toHaveText(shown);

  const csv = await download(ana, "Download CSV");
  expect(`${csv.buffer}`).not.toMatch(/(^|,)"?[=+\-@]/m);
  await ana.pressTwice("Remove all");
  await expect(ownCards(ana)).toHaveCount(0);
  await pickFile(ana, csv.name, csv.buffer);
  await ana.press("Add 4 cards");
  await expect(ownCards(ana)).toHaveText(shown);
});

test("guests add cards while the host allows it, and the host's device remembers them", async ({ newPhone }) => {
  const {
    phones: [ana, bo],
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  await expect(bo.button("Add a card")).toBeHidden();
  await ana.press("Cards");
  await flip(ana, "Let players add cards");
  await bo.press("Add a card");
  await bo.field("Left end").fill("Puddle");
  await bo.field("Right end").fill("Ocean");
  await bo.press("Add");
  await expect(ownCards(ana)).toHaveText(["Puddle ↔ Ocean"]);
  await flip(ana, "Let players add cards");
  await expect(bo.field("Left end")).toBeHidden();

  await ana.host();
  await ana.press("Cards");
  await sees(ana, "0 cards");
  await ana.press("Use");
  await expect(ownCards(ana)).toHaveText(["Puddle ↔ Ocean"]);
});
