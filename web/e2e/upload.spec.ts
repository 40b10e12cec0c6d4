import { expect, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { STILL } from "./support/play";

/** Opens a room, and gets as far as the button that adds 2,000 cards. Returns the uploads that the page then makes. */
async function preview(host: Phone, left: string, right: string) {
  const uploads: string[] = [];
  host.page.on("request", (asked) => asked.method() === "POST" && /cards$/.test(asked.url()) && uploads.push("upload"));
  await host.host();
  await host.press("Cards");
  const cards = Array.from({ length: 2000 }, (_, i) => [`${left} ${i}`, `${right} ${i}`]);
  const file = { name: "deck.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(cards)) };
  await host.page.locator("input[type=file]").setInputFiles(file);
  return { uploads, add: host.button(/^Add 2,?000 cards$/) };
}

test("2,000 cards go up a slow line once, with progress, and the socket stays open", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  const { uploads, add } = await preview(ana, "A thing that nobody would want to own", "A thing that everybody wants");
  await add.waitFor();
  const line = await ana.page.context().newCDPSession(ana.page);
  await line.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 250_000 / 8,
  });
  ana.page.on("websocket", () => uploads.push("new socket"));
  await add.dblclick();
  const progress = ana.page.getByRole("progressbar");
  await expect(progress).toBeInViewport();
  await expect.poll(() => progress.evaluate(({ value }: HTMLProgressElement) => value > 0 && value < 1)).toBe(true);
  await expect.poll(() => ana.state.ownCards).toBe(2000);
  await expect(progress).toBeHidden();
  expect(uploads).toEqual(["upload"]);
});

test("an upload during a restart is sent again, behind a closed sheet", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana", STILL);
  const { add } = await preview(ana, "Cold", "Hot");
  await add.waitFor();
  await server.stop();
  await add.click();
  await expect(ana.page.getByRole("progressbar")).toBeVisible();
  await ana.page.goBack();
  await server.start();
  await expect.poll(() => ana.state.ownCards).toBe(2000);
});
