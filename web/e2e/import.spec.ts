import { expect, gather, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { STILL, sees } from "./support/play";

test("the host picks the columns and the encoding that the importer could only guess", async ({ newPhone }) => {
  const { phones } = await gather(newPhone, ["Ana"], STILL);
  const [ana] = phones;
  const preview = ana.page.locator(".preview li");
  const pick = (name: string, value: string) => ana.page.getByRole("combobox", { name }).selectOption(value);
  await ana.press("Cards");

  await ana.field("Paste a list, one card a line").fill("Cold,Frío,Hot,Calor\nWet,Mojado,Dry,Seco");
  await sees(ana, "Part of this is a guess.");
  await pick("Right end", "3");
  await expect(preview).toHaveText(["Cold ↔ Hot", "Wet ↔ Dry"]);
  await preview.last().scrollIntoViewIfNeeded();
  await inspect(ana, "cards-columns");
  await ana.press("Add 2 cards");
  await expect(ana.page.getByRole("button", { name: "Edit Wet ↔ Dry" })).toBeVisible();

  await ana.field("Paste a list, one card a line").fill("Free,100\nYoung,99\nEarly,12");
  await sees(ana, "do not look like a card");
  await ana.page.getByRole("combobox", { name: "Right end" }).scrollIntoViewIfNeeded();
  await inspect(ana, "cards-doubtful");
  await pick("Left end", "1");
  await pick("Right end", "2");
  await expect(preview).toHaveText(["Free ↔ 100", "Young ↔ 99", "Early ↔ 12"]);

  // 天国,地獄 in Shift-JIS, which is too short to recognise.
  const buffer = Buffer.from("93568d912c926e8d96", "hex");
  await ana.page.locator("input[type=file]").setInputFiles({ name: "deck.csv", mimeType: "text/csv", buffer });
  await sees(ana, "encoding is unknown");
  await pick("Wrong letters?", "shift_jis");
  await expect(preview).toHaveText(["天国 ↔ 地獄"]);
  await preview.last().scrollIntoViewIfNeeded();
  await inspect(ana, "cards-encoding");
});
