import { Bot } from "./support/bot";
import { test as base, expect, type NewPhone } from "./support/fixtures";
import { behindNginx } from "./support/nginx";
import { roster, STILL, score, sees, start, toGuess } from "./support/play";

const test = base.extend<{ blockedPhone: NewPhone }>({
  blockedPhone: ({ server, newPhone }, use) =>
    behindNginx([server.port], (baseURL) =>
      use(async (name) => {
        const phone = await newPhone(name, { ...STILL, baseURL });
        phone.page.on("response", async (response) => {
          const batch = response.url().includes("/channel/receive") && (await response.json().catch(() => {}));
          for (const message of batch?.messages ?? []) phone.note(JSON.stringify(message));
        });
        return phone;
      }),
    ),
});

test("without WebSockets the dial is live, and a move made during a crash counts", async ({ blockedPhone, server }) => {
  const phones = [await blockedPhone("Ana"), await blockedPhone("Bo")];
  await phones[1].join(await phones[0].host());
  await start(phones[0], "Party");
  const { psychic, guessers, target } = await toGuess(phones, "A llama");
  await guessers[0].dragTo(820, 20);
  await psychic.showsDialAt(820);
  expect(psychic.frames.filter((frame) => frame.startsWith('{"type":"dial"')).length).toBeGreaterThan(1);

  await server.stop("SIGKILL");
  for (const phone of phones) await sees(phone, "Connection lost. Reconnecting…");
  await guessers[0].dragTo(target);
  await guessers[0].press("Lock it in");
  await server.start();
  for (const phone of phones) {
    await expect(phone.heading).toHaveText("Bullseye!");
    await expect(score(phone, "group")).toHaveText("4");
  }
});

test("without WebSockets a watcher follows, and is told when the room is deleted", async ({ blockedPhone, server }) => {
  const ana = await Bot.host(server, "Ana");
  const watcher = await blockedPhone("Wes");
  await watcher.watch(ana.code);
  await Bot.join(server, ana.code, "Bo");
  await expect(roster(watcher)).toHaveText(["Ana", "Bo"]);
  await ana.act({ type: "deleteRoom" });
  await sees(watcher, "deleted");
});

test("a network that swallows WebSockets is given up on too", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.page.routeWebSocket(/socket$/, () => {});
  await ana.page.goto("./");
  await ana.field("Your name").fill("Ana");
  await ana.press("Start a game");
  await expect(roster(ana)).toHaveText(["Ana"]);
});

test("a seated page gets back in from an address that has used up its wrong codes", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.host();
  await ana.page.setExtraHTTPHeaders({ "Wavelength-Searching": "true" });
  await server.stop();
  await sees(ana, "Connection lost.");
  await server.start();
  await expect(ana.page.getByText("Connection lost.")).toBeHidden();
  await ana.page.reload();
  await expect(roster(ana)).toHaveText(["Ana"]);
});
