import { Bot } from "./support/bot";
import { expect, gather, rolesIn, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";
import { download, flip, STILL, sees, start } from "./support/play";

const PASTE = "Paste a list, one card a line";

function ownCards({ page }: Phone) {
  return page.locator(".own-cards li");
}

function savedDecks({ page }: Phone) {
  return page.locator(".saved-decks li");
}

function pickFile({ page }: Phone, name: string, buffer: Buffer) {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

async function addCard(phone: Phone, left: string, right: string) {
  await phone.field("Left end").fill(left);
  await phone.field("Right end").fill(right);
  await phone.press("Add");
}

async function edit(phone: Phone, card: string, left: string, right: string) {
  await phone.press(`Edit ${card}`);
  await ownCards(phone).getByRole("textbox", { name: "Left end" }).fill(left);
  await ownCards(phone).getByRole("textbox", { name: "Right end" }).fill(right);
}

test("pasted cards are explained, edited and played alone, and none is lost without a word", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const [ana] = phones;
  await ana.press("Cards");
  await expect(ana.page.locator(".deck", { hasText: "Food" }).locator(".sample bdi")).toHaveText([/\S/, /\S/]);
  await inspect(ana, "cards-decks");
  await addCard(ana, "Nap", "Hibernation");
  await ana
    .field(PASTE)
    .fill("1. Nap - Hibernation\n2. Low-key - Over-the-top\n3. nap - hibernation\n4. Snack - Feast");
  const three = ["Nap ↔ Hibernation", "Low-key ↔ Over-the-top", "Snack ↔ Feast"];
  await expect(ana.page.locator(".preview li")).toHaveText(three);
  await expect(ana.page.locator(".notes li")).toHaveText([/^Line 3:.*nap - hibernation/]);
  await ana.press("Add 3 cards");
  await sees(ana, "Added 2 cards. 1 card was already there.");
  await expect(ana.field(PASTE)).toHaveValue("");
  await sees(ana, "download a copy too");

  await edit(ana, "Snack ↔ Feast", "Never", "Saved");
  await inspect(ana, "cards-editing");
  await ana.press("Cancel");
  await expect(ownCards(ana)).toHaveText(three);
  await edit(ana, "Snack ↔ Feast", "hibernation", "NAP");
  await ana.press("Save");
  await sees(ana, "was already there, so the two cards are now one.");
  await ana.press("Undo");
  await expect(ownCards(ana)).toHaveText(three);
  await ana.press("Remove Snack ↔ Feast");
  await ana.press("Undo");
  await expect(ownCards(ana)).toHaveText(three);

  await edit(ana, "Nap ↔ Hibernation", "Blink", "Hibernation");
  await ana.press("Save");
  await ana.press("Flip Snack ↔ Feast");
  await ana.button("Remove Low-key ↔ Over-the-top").dblclick({ delay: 90 });
  await expect(ownCards(ana)).toHaveText(["Blink ↔ Hibernation", "Feast ↔ Snack"]);

  await ana.page.getByRole("checkbox", { name: /^Food/ }).uncheck();
  await expect.poll(() => ana.state.settings.decks).not.toContain("food");
  const { decks } = ana.state.settings;
  await flip(ana, "Play only these cards");
  await expect.poll(() => ana.state.settings.decks).toEqual([]);
  await ana.page.reload();
  await ana.press("Cards");
  await flip(ana, "Play only these cards");
  await expect.poll(() => ana.state.settings.decks).toEqual(decks);

  await flip(ana, "Play only these cards");
  await ana.press("Close");
  await start(ana, "Co-op");
  const { psychic } = await rolesIn(phones, "choose");
  for (const card of [/Blink.*Hibernation/, /Feast.*Snack/]) {
    await expect(psychic.page.locator(".option", { hasText: card })).toBeVisible();
  }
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
  expect(csv.buffer.toString("utf16le")).not.toMatch(/(^|\t)"?[=+\-@]/m);
  await ana.press("Remove all");
  await expect(ownCards(ana)).toHaveCount(0);
  await ana.press("Undo");
  await expect(ownCards(ana)).toHaveText(shown);
  await ana.press("Remove all");
  await pickFile(ana, csv.name, csv.buffer);
  await ana.press("Add 4 cards");
  await expect(ownCards(ana)).toHaveText(shown);
});

test("guests' cards are saved behind a closed sheet, and no other room changes that deck", async ({
  newPhone,
  server,
}) => {
  const {
    phones: [ana, bo],
    code,
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  await expect(bo.button("Add a card")).toBeHidden();
  await ana.press("Cards");
  await flip(ana, "Let players add cards");
  await ana.press("Close");
  await bo.press("Add a card");
  await addCard(bo, "Puddle", "Ocean");
  await (await Bot.join(server, code, "Chidi")).act({ type: "addCards", cards: [{ left: "Hill", right: "Alp" }] });
  await addCard(bo, "alp", "hill");
  await sees(bo, "1 card was already there.");
  await expect.poll(() => ana.page.evaluate(() => localStorage.getItem("wavelength.decks"))).toContain("Alp");

  await ana.host();
  await ana.press("Cards");
  await ana.press("Use");
  await expect(ownCards(ana)).toHaveText(["Puddle ↔ Ocean", "Hill ↔ Alp"]);
  await ana.press("Flip Puddle ↔ Ocean");
  await expect(ownCards(ana).first()).toHaveText("Ocean ↔ Puddle");
  await ana.press("Remove all");
  await expect(ownCards(ana)).toHaveCount(0);
  await addCard(ana, "Mouse", "Whale");
  await expect(ownCards(ana)).toHaveText(["Mouse ↔ Whale"]);

  await ana.host();
  await ana.press("Cards");
  const decks = [/1 card Mouse ↔ Whale/, /2 cards Ocean ↔ Puddle/, /2 cards Puddle ↔ Ocean/];
  await expect(savedDecks(ana)).toHaveText(decks);
  await ana.button("Forget").nth(1).click();
  await expect(savedDecks(ana)).toHaveCount(2);
  await inspect(ana, "cards-saved");
  await ana.button("Forget").last().click();
  await ana.press("Undo");
  await expect(savedDecks(ana)).toHaveText([decks[0], decks[2]]);
});
