import { expect, gather, test } from "./support/fixtures";
import { messages } from "./support/messages";
import { STILL, sees } from "./support/play";

for (const locale of ["es-MX", "fr-CA", "de-AT", "pt-BR", "ja-JP", "zh-CN", "ru-RU"]) {
  test(`a browser in ${locale} gets its language, errors included, and downloads no other`, async ({ newPhone }) => {
    const tag = locale.slice(0, 2);
    const words = messages(tag);
    const ana = await newPhone("Ana", { ...STILL, locale });
    const fetched = new Set<string>();
    ana.page.on("request", (request) => {
      const language = /-(\w+)\.json$/.exec(request.url())?.[1];
      if (language) fetched.add(language);
    });
    await ana.page.goto("./");
    await ana.press(words["home.start"]);
    await sees(ana, words["refusal.empty_name"]);
    await ana.field(words.yourName).fill("Ana");
    await ana.press(words["home.start"]);
    await ana.press(words.settings);
    await expect(ana.page.getByRole("radio", { name: words["lockIn.all"] })).toBeChecked();
    await expect(ana.page.locator("html")).toHaveAttribute("lang", tag);
    expect(ana.state.settings.language).toBe(tag);
    expect([...fetched]).toEqual([tag]);
  });
}

test("a player switches language alone, and the choice outlives a reload", async ({ newPhone }) => {
  const {
    phones: [ana, bo],
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const waiting = messages("de")["lobby.waiting"].replace("{name}", "Ana");
  await bo.press("Menu");
  await bo.page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await bo.press(messages("de").close);
  await sees(bo, waiting);
  await bo.page.reload();
  await sees(bo, waiting);
  await expect(ana.button("Settings")).toBeVisible();
});
