import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { seatBots } from "./support/bots";
import { expect, LAPTOP } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { test } from "./support/network";
import { flip } from "./support/play";

test("everyone who can copy the link reads how far it works", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana");
  const code = await ana.host();
  await expect(ana.page.locator(".invite")).toContainText("Only on this computer");

  await server.stop();
  await server.start("--public-url", "http://192.168.100.120:8080");
  const bo = await newPhone("Bo");
  await bo.join(code);
  await expect(bo.page.locator(".invite")).toContainText("Only on this Wi-Fi");
  await seatBots(server, code, 12);
  await ana.page.reload();
  await expect(ana.page.locator(".plan .main")).toBeInViewport({ ratio: 1 });
  await inspect(ana, "lobby-wifi");
  await ana.press("Menu");
  await flip(ana, "Hide the room code");
  await expect(ana.page.locator(".hidden-code")).toContainText("Only on this Wi-Fi");
  await ana.press("Watch link");
  await expect(ana.page.locator(".link-card")).toContainText("Only on this Wi-Fi");

  await server.stop();
  await server.start("--public-url", "https://example.com");
  await bo.page.reload();
  await expect(bo.page.locator(".invite .link")).toHaveText(`https://example.com/${code}`);
  await expect(bo.page.locator(".scope")).toHaveCount(0);
});

// The test's server has only loopback, so the proxy writes in what a laptop's would. reach_test.go covers the cookie.
test("the host chooses another of the computer's addresses", async ({ newPhone, reverseProxy }) => {
  const networks = [
    { name: "Wi-Fi", url: "http://10.0.0.20:8080" },
    { name: "VirtualBox Host-Only Network", url: "http://192.168.56.1:8080" },
  ];
  reverseProxy.editPage = (html) =>
    html.replace(`"networks" content=""`, `"networks" content='${JSON.stringify(networks)}'`);
  const ana = await newPhone("Ana", { ...LAPTOP, baseURL: reverseProxy.url });
  await ana.host();
  const choice = ana.page.getByRole("combobox", { name: "Try another address" });
  await expect(choice).toBeVisible();
  await inspect(ana, "lobby-networks");

  const reload = ana.page.waitForRequest((asked) => asked.isNavigationRequest());
  await choice.selectOption(networks[1].url);
  expect(await (await reload).headerValue("cookie")).toBe(`wavelength-network=${networks[1].url}`);
  await ana.reaches("lobby");
});

test("a stripped sub-path works without its last slash, and invitations keep it", async ({ newPhone, server }) => {
  const proxy = createServer((asked, answer) => {
    if (!/^\/wl(\/|$)/.test(asked.url)) return answer.writeHead(404).end();
    const { method, headers } = asked;
    const onward = request(server.url + (asked.url.slice(3) || "/"), { method, headers }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    );
    asked.pipe(onward).on("error", () => answer.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  try {
    const site = `http://party.test:${(proxy.address() as AddressInfo).port}/wl`;
    const ana = await newPhone("Ana");
    await ana.page.goto(site, { waitUntil: "commit" });
    await ana.field("Your name").fill("Ana");
    await ana.press("Start a game");
    await expect(ana.page.locator(".invite .link")).toHaveText(RegExp(`^${site}/[A-Z]{4}$`));
  } finally {
    proxy.close().closeAllConnections();
  }
});

test("a named site can hold a game in a frame", async ({ newPhone, server }) => {
  const site = createServer((_, answer) =>
    answer.setHeader("Content-Type", "text/html").end(`<iframe src="${server.url}" width=360 height=640></iframe>`),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  try {
    const origin = `http://localhost:${(site.address() as AddressInfo).port}`;
    await server.stop();
    await server.start("--frame-ancestors", origin);
    const { page } = await newPhone("Ana", LAPTOP);
    await page.goto(origin);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("textbox", { name: "Your name" }).fill("Ana");
    await frame.getByRole("button", { name: "Start a game" }).click();
    await expect(frame.locator("[data-phase=lobby]")).toBeVisible();
  } finally {
    site.close().closeAllConnections();
  }
});
