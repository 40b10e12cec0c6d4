import type { Mode } from "../src/net/wire";
import { almostFullRoom, LIVE_MODES, nextTurn } from "./support/autoplay";
import { Bot } from "./support/bot";
import { whoCan } from "./support/bot-games";
import { test as base, expect } from "./support/fixtures";
import { startOwnPace } from "./support/own-pace";
import type { Phone } from "./support/phone";
import { STILL } from "./support/play";
import type { Server } from "./support/server";
import { Tapper } from "./support/tapper";

const CARDS = [
  { left: "Cold", right: "Hot" },
  { left: "Dry", right: "Wet" },
];

const test = base.extend<{ phone: Phone; tapper: Tapper }>({
  phone: async ({ newPhone, server }, use) => {
    await server.stop();
    await server.start("--no-rate-limits");
    await use(await newPhone("Thumb", STILL));
  },
  tapper: async ({ phone }, use) => {
    const tapper = await Tapper.on(phone.page);
    await use(tapper);
    console.log(`${tapper.results.size} controls were tapped twice`);
    expect([...tapper.results].filter(([, fault]) => fault)).toEqual([]);
  },
});

/** Opens a path in a browser that remembers nothing but a seat. */
async function open({ page }: Phone, path: string, seat?: Bot) {
  const forget = await page.addInitScript((ticket) => {
    localStorage.clear();
    sessionStorage.clear();
    if (ticket) localStorage["wavelength.seats"] = JSON.stringify([ticket]);
  }, seat?.ticket);
  await page.goto(`./${path}`);
  await forget.dispose();
  // Not a locator, which would load Playwright's own script into each of some 140 pages.
  const ready = seat ? "[data-phase]" : ".page:not(:has(.unseen)) main :is(a, button)";
  const shown = () => page.evaluate((selector) => !!document.querySelector(selector), ready);
  await expect.poll(shown, { intervals: [50] }).toBe(true);
}

async function fullRoom(server: Server, mode: Mode) {
  const bots = await almostFullRoom(server, mode, { cards: CARDS, guestCards: true });
  return [...bots, await Bot.join(server, bots[0].code, "Dee")];
}

test("no second tap does anything outside a game", async ({ phone, server, tapper }) => {
  for (const path of ["", "one-device", "practice", "how-to-play", "screen"])
    await tapper.explore(() => open(phone, path));
  await tapper.explore(async () => open(phone, (await Bot.host(server, "Ana")).code));
  for (const seat of [0, 1]) {
    await tapper.explore(async () => {
      const bots = await fullRoom(server, "teams");
      await open(phone, bots[0].code, bots[seat]);
    });
  }
  expect([...tapper.results.keys()]).toEqual(
    expect.arrayContaining(["Start a game", "Remove", "Cards: Remove", "Start Teams"]),
  );
});

test("no second tap does anything at any step of any game", async ({ phone, server, tapper }) => {
  test.slow();
  // Modes share steps, which need opening only once.
  const explored = new Set<string>();
  for (const mode of LIVE_MODES) {
    for (const oneDevice of [false, true]) {
      const gather = async () =>
        oneDevice
          ? [await Bot.oneDevice(server, ["Ana", "Bo", "Cy", "Dee"], { mode, clueRules: "off" })]
          : fullRoom(server, mode);
      /** Plays a new game up to a move, or to its reveal, or on to its end. Returns the player whose turn it is. */
      const playTo = async (stop: string, seen?: Set<string>) => {
        const bots = await gather();
        await bots[0].act({ type: "start" });
        while (bots[0].state.phase !== "reveal") {
          const { bot, action } = await nextTurn(bots);
          if (action.type === stop) {
            // Who moves is random. As host, that player has the same controls every time.
            if (bot !== bots[0]) await bots[0].act({ type: "makeHost", player: bot.id });
            return bot;
          }
          const step = `${oneDevice} ${bot.state.phase} ${action.type}`;
          if (seen && !explored.has(step)) seen.add(action.type);
          if (seen) explored.add(step);
          await bot.act(action);
          await whoCan(bots, "");
        }
        if (stop === "over") await bots[0].act({ type: "end" });
        return bots[0];
      };
      const moves = new Set<string>();
      await playTo("reveal", moves);
      for (const stop of [...moves, "reveal", "over"]) {
        const scene = async () => {
          const bot = await playTo(stop);
          // The mark in the address makes the same button on one device count as another control.
          await open(phone, oneDevice ? `${bot.code}#shared-` : bot.code, bot);
        };
        await test.step(`${mode} ${stop}`, () => tapper.explore(scene));
      }
    }
  }
  expect([...tapper.results.keys()]).toEqual(
    expect.arrayContaining(["#shared-ask: Ask", "#shared-clue: Hold to peek", "Menu: End the game", "Rematch"]),
  );
});

test("no second tap does anything in a visit of Own pace", async ({ phone, server, tapper }) => {
  const visit = async (clues: number, place = false) => {
    const { host } = await startOwnPace(server, clues);
    await open(phone, host.code, await Bot.join(server, host.code, "Dee"));
    if (clues) await phone.dial.press("End");
    if (!place) return;
    await phone.page.evaluate("hurry()");
    await phone.press("Place my needle");
    await phone.button("Next clue").waitFor();
  };
  await tapper.explore(() => visit(2));
  await tapper.explore(() => visit(2, true));
  await tapper.explore(() => visit(0));
  expect([...tapper.results.keys()]).toEqual(
    expect.arrayContaining(["open: Place my needle", "reveal: Next clue", "open: Send clue", "Copy for your"]),
  );
});
