import type { Mode } from "../src/net/wire";
import { almostFullRoom, LIVE_MODES, nextTurn } from "./support/autoplay";
import { Bot } from "./support/bot";
import { whoCan } from "./support/bot-games";
import { expect, test } from "./support/fixtures";
import { startOwnPace } from "./support/own-pace";
import type { Phone } from "./support/phone";
import { STILL } from "./support/play";
import type { Server } from "./support/server";
import { type Scene, Tapper } from "./support/tapper";

const CARDS = [
  { left: "Cold", right: "Hot" },
  { left: "Dry", right: "Wet" },
];

/** Opens each of some screens, by name, for its controls to be tapped. */
type Tour = (phone: Phone, server: Server, explore: (name: string, scene: Scene) => Promise<void>) => Promise<void>;

/** Opens a path in a browser that remembers nothing but a seat. */
async function open({ page }: Phone, path: string, seat?: Bot) {
  const forget = await page.addInitScript((ticket) => {
    localStorage.clear();
    sessionStorage.clear();
    if (ticket) localStorage["wavelength.seats"] = JSON.stringify([ticket]);
  }, seat?.ticket);
  await page.goto(`./${path}`);
  await forget.dispose();
  // Not a locator, which would load Playwright's own script into every page.
  const ready = seat ? "[data-phase]" : ".page:not(:has(.unseen)) main :is(a, button)";
  const shown = () => page.evaluate((selector) => !!document.querySelector(selector), ready);
  await expect.poll(shown, { intervals: [50] }).toBe(true);
}

async function fullRoom(server: Server, mode: Mode) {
  const bots = await almostFullRoom(server, mode, { cards: CARDS, guestCards: true });
  return [...bots, await Bot.join(server, bots[0].code, "Dee")];
}

const outsideAGame: Tour = async (phone, server, explore) => {
  for (const path of ["", "one-device", "practice", "how-to-play", "screen"])
    await explore(`/${path}`, () => open(phone, path));
  await explore("the door", async () => open(phone, (await Bot.host(server, "Ana")).code));
  for (const [seat, role] of ["host", "guest"].entries()) {
    await explore(`a ${role}'s lobby`, async () => {
      const bots = await fullRoom(server, "teams");
      await open(phone, bots[0].code, bots[seat]);
    });
  }
};

const everyStep: Tour = async (phone, server, explore) => {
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
        await explore(`${mode} ${stop}`, scene);
      }
    }
  }
};

const ownPace: Tour = async (phone, server, explore) => {
  const visit = async (clues: number, place = false) => {
    const { host } = await startOwnPace(server, clues);
    await open(phone, host.code, await Bot.join(server, host.code, "Dee"));
    if (clues) await phone.dial.press("End");
    if (!place) return;
    await phone.page.evaluate("hurry()");
    await phone.press("Place my needle");
    await phone.button("Next clue").waitFor();
  };
  await explore("ownPace place", () => visit(2));
  await explore("ownPace reveal", () => visit(2, true));
  await explore("ownPace overview", () => visit(0));
};

// One test, so that a sheet which many screens open is tapped through once.
test("no second tap does anything on any screen", async ({ newPhone, server }) => {
  test.slow();
  await server.stop();
  await server.start("--no-rate-limits");
  const phone = await newPhone("Thumb", STILL);
  const tapper = await Tapper.on(phone.page);
  for (const tour of [outsideAGame, everyStep, ownPace]) {
    await tour(phone, server, (name, scene) => test.step(name, () => tapper.explore(scene)));
  }
  console.log(`${tapper.results.size} controls were tapped twice`);
  expect([...tapper.results].filter(([, fault]) => fault)).toEqual([]);
  expect([...tapper.results.keys()]).toEqual(
    expect.arrayContaining([
      ...["Start a game", "Remove", "Cards: Remove", "Start Teams", "Watch link: Replace the link"],
      ...["#shared-ask: Ask", "#shared-clue: Hold to peek", "Menu: End the game", "Rematch"],
      ...["open: Place my needle", "reveal: Next clue", "open: Send clue", "Copy for your"],
    ]),
  );
});
