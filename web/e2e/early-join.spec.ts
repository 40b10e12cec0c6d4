import { Bot } from "./support/bot";
import { expect, test } from "./support/fixtures";
import type { Phone } from "./support/phone";

/** Opens an address with the page's styles and script held back. The result lets them through, and waits for the page. */
async function openSlowly({ page }: Phone, address: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\/assets\//, (route) => released.then(() => route.fallback()));
  await page.goto(`./${address}`, { waitUntil: "commit" });
  await page.locator("noscript").waitFor({ state: "attached" });
  return async () => {
    release();
    await page.waitForFunction(() => !document.querySelector(".splash, .unseen"));
  };
}

test("a name and a double tap given before the script arrives make one player", async ({ newPhone, server }) => {
  const host = await Bot.host(server, "Ana");
  const bo = await newPhone("Bo");
  const arrive = await openSlowly(bo, host.code);
  await bo.field("Your name").fill("Bo");
  await bo.button("Join").dblclick();
  await arrive();
  await bo.reaches("lobby");
  expect(bo.state.players.map(({ name }) => name)).toEqual(["Ana", "Bo"]);

  // Someone with a seat is never asked for a name.
  await bo.page.unrouteAll();
  const again = await openSlowly(bo, host.code);
  await expect(bo.page.getByRole("textbox")).toHaveCount(0);
  await again();
  await bo.reaches("lobby");
});

test("typing goes on through the script's arrival, and the form stays put", async ({ newPhone, server }) => {
  const host = await Bot.host(server, "Ana");
  for (const locale of ["en", "ja", "pl"]) {
    const bo = await newPhone("Bo", { locale });
    // The display font comes later, and may change the heading's lines.
    await bo.page.route(/woff2$/, (route) => route.fulfill({ body: "" }));
    const arrive = await openSlowly(bo, host.code);
    const [field, form] = [bo.page.getByRole("textbox"), bo.page.locator("form")];
    await field.tap();
    await bo.page.keyboard.type("Bo");
    const before = [await form.boundingBox(), await form.ariaSnapshot(), await bo.heading.innerText()];
    await arrive();
    expect([await form.boundingBox(), await form.ariaSnapshot(), await bo.heading.innerText()], locale).toEqual(before);
    await bo.page.keyboard.type("b\n");
    await host.until(({ players }) => players.at(-1).name === "Bob");
    await host.act({ type: "remove", player: host.state.players.at(-1).id });
    await host.until(({ players }) => players.length === 1);
    await bo.page.close();
  }
});

test("a link with a seat or a name, and a locked room, get no early form", async ({ newPhone, server }) => {
  const host = await Bot.host(server, "Ana");
  for (const ending of ["#seat=secret", "?name=Bo", ""]) {
    if (!ending) await host.act({ type: "lock", on: true });
    const bo = await newPhone("Bo");
    await openSlowly(bo, host.code + ending);
    await expect(bo.page.getByRole("textbox"), ending).toHaveCount(0);
  }
});

test("a browser that could not keep the name gets no early form", async ({ newPhone, server }) => {
  const bo = await newPhone("Bo");
  await bo.page.addInitScript("Storage.prototype.setItem = () => { throw new DOMException('full') }");
  await openSlowly(bo, (await Bot.host(server, "Ana")).code);
  await expect(bo.page.getByRole("textbox")).toHaveCount(0);
});

test("a first visit whose styles are lost reloads, and joins once", async ({ newPhone, server }) => {
  const host = await Bot.host(server, "Ana");
  const bo = await newPhone("Bo");
  await bo.page.route(/style\.css/, (route) => route.abort(), { times: 1 });
  const arrive = await openSlowly(bo, host.code);
  await bo.field("Your name").fill("Bo");
  await bo.press("Join");
  await arrive();
  await expect(bo.page.locator(".room")).toHaveCSS("display", "flex");
  await bo.reaches("lobby");
  expect(bo.state.players).toHaveLength(2);
});
