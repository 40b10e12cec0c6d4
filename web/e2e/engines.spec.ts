import { writeFileSync } from "node:fs";
import type { Mode } from "../src/net/wire";
import { almostFullRoom, LIVE_MODES, playToReveal } from "./support/autoplay";
import { Bot } from "./support/bot";
import { type Engine, startFirefox, startWebKit } from "./support/engines";
import { expect, test } from "./support/fixtures";
import { Hand } from "./support/hand";
import { startOwnPace } from "./support/own-pace";
import type { Server } from "./support/server";

const DRAGGED_TO = 720;

const drag = (hand: Hand) => hand.dragTo(DRAGGED_TO);

/** What a player does before the main button, for each move of autoplay.ts that needs more than that button. */
const PREPARE: Record<string, (hand: Hand) => Promise<void>> = {
  clue: (hand) => hand.write(".controls input", "A llama"),
  write: (hand) => hand.write(".controls input", "A llama"),
  confirm: drag,
  place: drag,
  propose: (hand) => hand.press(".pad button", "7"),
  ask: (hand) => hand.press(".suggestions button"),
  pick: (hand) => hand.press(".pad button", "7"),
};
const LAST_PRESS: Record<string, string> = { choose: ".option", pickCard: ".option", bet: ".controls button" };

/** Checks a screen's layout, and saves it if SCREENSHOTS names a folder. */
async function look(engine: Engine, name: string) {
  const { sticksOut, dialShape, errors } = await engine.evaluate(() => {
    const dial = document.querySelector("[role=slider]")?.getBoundingClientRect();
    const { scrollWidth, clientWidth, dataset } = document.documentElement;
    return {
      sticksOut: scrollWidth > clientWidth,
      dialShape: dial && dial.height / dial.width,
      errors: dataset.errors,
    };
  });
  expect.soft({ sticksOut, errors }, name).toEqual({ sticksOut: false, errors: "" });
  if (typeof dialShape === "number") expect.soft(dialShape, `${name}: the dial is a half circle`).toBeCloseTo(0.575, 1);
  if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, await engine.screenshot());
}

/** Joins by the link. The bot that is returned sits in the same seat, to tell the test what the server sees. */
async function join(engine: Engine, server: Server, host: Bot) {
  const hand = new Hand(engine);
  await engine.open(`${server.url}/${host.code}`);
  await engine.evaluate(() => {
    const { dataset } = document.documentElement;
    dataset.errors = "";
    addEventListener("error", ({ message }) => (dataset.errors += message));
    addEventListener("unhandledrejection", ({ reason }) => (dataset.errors += reason));
  });
  await hand.find("p", "Play Wavelength with");
  await hand.write("input", "Z");
  await hand.press("[type=submit]");
  await hand.find("[aria-label=Menu]");
  const [ticket] = JSON.parse(await engine.evaluate(() => localStorage["wavelength.seats"]));
  return Bot.inSeat(server, "the browser", ticket);
}

/** Plays until the browser's player has both given a clue and guessed, and ends the game. */
async function playMode(engine: Engine, server: Server, mode: Mode, name: string) {
  const hand = new Hand(engine);
  const bots = await almostFullRoom(server, mode, { lockIn: "any", goal: 20 });
  const [host] = bots;
  const own = await join(engine, server, host);
  bots.unshift(own);
  await look(engine, `${name}-lobby`);

  const made: string[] = [];
  const hasMade = (...moves: string[]) => moves.some((move) => made.includes(move));
  for (let move = "start"; !hasMade("clue", "write") || !hasMade("confirm", "place", "pick"); move = "next") {
    await host.act({ type: move });
    await playToReveal(bots, async ({ bot, action }) => {
      if (bot !== own) return bot.act(action);
      const { type } = action;
      const before = own.state.rev;
      const last = LAST_PRESS[type] ?? ".controls .main";
      await expect
        .poll(() => engine.evaluate(() => document.querySelector(".stage")?.getAttribute("data-phase")))
        .toBe(own.state.phase);
      await PREPARE[type]?.(hand);
      await hand.find(last);
      await look(engine, `${name}-${type}`);
      await hand.press(last);
      await own.until((state) => state.rev > before);
      made.push(type);
      if (PREPARE[type] !== drag) return;
      const { dial, own: placed, needles } = own.state.round;
      expect(Math.abs((dial ?? placed ?? needles[own.id].pos) - DRAGGED_TO), `${name}: the drag`).toBeLessThan(8);
    });
  }
  await hand.find("[data-phase=reveal] .controls .main");
  await look(engine, `${name}-reveal`);
  await host.act({ type: "end" });
  await hand.find("button", "Save as image");
  await look(engine, `${name}-over`);
}

/** One visit: guesses a clue, writes one, copies the line to share, and sees the results. */
async function playOwnPace(engine: Engine, server: Server, name: string) {
  const hand = new Hand(engine);
  const { host } = await startOwnPace(server, 1);
  const own = await join(engine, server, host);
  await drag(hand);
  await look(engine, `${name}-place`);
  await hand.press(".main", "Place my needle");
  await hand.find(".main", "Continue");
  await look(engine, `${name}-reveal`);
  expect(Math.abs(own.state.results[0].needles[own.id].pos - DRAGGED_TO), `${name}: the drag`).toBeLessThan(8);
  await hand.press(".main", "Continue");
  await hand.press(".main", "Write a clue");
  await hand.press(".option");
  await PREPARE.write(hand);
  await hand.press(".main", "Send clue");
  await hand.press(".main", "Copy for your chat");
  await expect.poll(() => engine.evaluate(() => document.querySelector(".toasts").textContent)).toMatch(/copied/i);
  await look(engine, `${name}-overview`);
  await host.act({ type: "end" });
  await hand.find("button", "Save as image");
  await look(engine, `${name}-over`);
}

/** WebKit clipped a toast that reached outside its dialog, although the toast was in the page. */
async function seeToastInSheet(engine: Engine, name: string) {
  const hand = new Hand(engine);
  await hand.press("[aria-label^=Chat]");
  // The server refuses a line that shows nothing, such as a soft hyphen.
  await hand.write("dialog input", "\u00ad");
  await engine.evaluate(() =>
    document.querySelector<HTMLElement>("dialog .toasts").style.setProperty("pointer-events", "auto"),
  );
  await hand.press("dialog [type=submit]");
  await hand.find("dialog .toasts p");
  await look(engine, `${name}-toast`);
}

for (const [browser, start] of Object.entries({ webkit: startWebKit, firefox: startFirefox })) {
  const withEngine = test.extend<{ engine: Engine }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    engine: async ({}, use) => {
      const engine = await start();
      await use(engine);
      await engine.close();
    },
  });

  withEngine(`${browser} plays every mode, and shows a refusal in a sheet`, async ({ engine, server }) => {
    for (const mode of LIVE_MODES) await test.step(mode, () => playMode(engine, server, mode, `${browser}-${mode}`));
    await test.step("ownPace", () => playOwnPace(engine, server, `${browser}-ownPace`));
    await seeToastInSheet(engine, browser);
  });
}
