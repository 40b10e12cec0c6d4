import type { Page } from "@playwright/test";
import { Bot } from "./support/bot";
import { expect, test } from "./support/fixtures";
import { download, STILL, sees } from "./support/play";

/** Fails the first request for each address that matches. */
async function failOnce(page: Page, addresses: RegExp) {
  const failed = new Set<string>();
  await page.route(addresses, (route) => {
    const url = route.request().url();
    if (failed.has(url)) return route.continue();
    failed.add(url);
    return route.abort();
  });
  return failed;
}

test("a game is played to its saved image although every file and fetch fails once", async ({ newPhone, server }) => {
  const host = await Bot.host(server, "Ana", { mode: "coop" });
  const bo = await newPhone("Bo", STILL);
  const failed = await failOnce(bo.page, /\/assets\/|\/recap\?/);
  await bo.join(host.code);
  await bo.page.waitForLoadState();
  // Only the loss of the page's own script or styles needs a reload.
  let loads = 0;
  bo.page.on("load", () => loads++);

  await host.act({ type: "start" });
  if (host.state.round.psychic !== host.id) await host.act({ type: "pass" });
  await host.act({ type: "choose", option: 0 });
  await host.act({ type: "clue", spoken: true });
  await bo.press("Lock it in");
  await host.reaches("reveal");
  await host.act({ type: "end" });
  expect((await download(bo, "Save as image")).name).toMatch(/\.png$/);
  expect(loads).toBe(0);
  for (const name of ["app.js", "style.css", "first-en.json", "results-en.json", "/recap"]) {
    expect([...failed].join()).toContain(name);
  }
});

test("what was asked for while offline appears when the network returns", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.host();
  await ana.page.context().setOffline(true);
  await ana.press("Menu");
  await sees(ana, "That did not load. Trying again…");
  await ana.page.context().setOffline(false);
  await expect(ana.page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await expect(ana.page.getByText("Trying again…")).toBeHidden();
});

test("a browser that is too old is told so", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.page.addInitScript("delete window.HTMLDialogElement");
  await ana.page.goto("./");
  await sees(ana, "This browser is too old");
  await expect(ana.page.getByRole("button")).toHaveCount(0);
});
