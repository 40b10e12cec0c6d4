import { Bot } from "./bot";
import { expect } from "./fixtures";
import type { Phone } from "./phone";
import type { Server } from "./server";

const NAMES = "Bo Chidi Dee Emre Fen Gita Hugo Iris Jun Kofi Lena Mateo Noor".split(" ");
const ENDINGS = "ra lo ssa ton mi ko nne".split(" ");

/** One card, and clues for it from left to right, so that a picture of a round makes sense. */
export const ONE_CARD = { decks: [], cards: [{ left: "Light snack", right: "Huge feast" }] };
const CLUES = ["A grape", "Popcorn", "A croissant", "Tomato soup", "A burrito", "Sunday roast", "A wedding"];

export function clueFor(target: number) {
  return CLUES[Math.floor((target / 1001) * CLUES.length)];
}

/** Seats bots, one after another so that their order is known. */
export async function seatBots(server: Server, code: string, count: number) {
  const bots: Bot[] = [];
  for (let i = 0; i < count; i++)
    bots.push(
      await Bot.join(
        server,
        code,
        i < NAMES.length ? NAMES[i] : NAMES[i % NAMES.length] + ENDINGS[Math.floor(i / NAMES.length) - 1],
      ),
    );
  return bots;
}

/** Has a bot write every clue on its desk. */
export async function writeAll(bot: Bot) {
  await bot.reaches("write");
  while (bot.state.desk) {
    const desk = bot.state.desk.id;
    await bot.act({ type: "pickCard", desk, option: 0 });
    await bot.act({ type: "write", desk, text: clueFor(bot.state.desk.target), anyway: true });
  }
}

/** Has the bot that is psychic pick a card and give a clue, and returns the target. */
export async function giveClue(bots: Bot[]) {
  await Promise.all(bots.map((bot) => bot.reaches("choose")));
  const psychic = bots.find((bot) => bot.id === bot.state.round.psychic);
  expect(psychic, "a bot is the psychic").toBeDefined();
  await psychic.act({ type: "choose", option: 0 });
  const target: number = psychic.state.round.target;
  await psychic.act({ type: "clue", text: clueFor(target), anyway: true });
  return target;
}

/** Has every bot that may place a needle do so, most of them near the target, as people would. */
export function placeAround(bots: Bot[], target: number, type = "place") {
  return Promise.all(
    bots.map(async (bot, i) => {
      await bot.reaches("guess");
      const off = (Math.sin(i * 2.4 + 1) + Math.sin(i * 7.1)) * 120;
      const pos = Math.round(Math.abs(target + off > 1000 ? 2000 - target - off : target + off));
      if (bot.state.can.includes(type)) await bot.act({ type, pos });
    }),
  );
}

/** Moves a bot's seat to a browser, so that a test can give a phone whichever role chance dealt. */
export async function takeSeat(phone: Phone, bot: Bot) {
  await phone.page.addInitScript(
    (seat) => localStorage.setItem("wavelength.seats", JSON.stringify([seat])),
    bot.ticket,
  );
  await phone.page.goto(`./${bot.code}`);
  await expect.poll(() => phone.state.you).toBe(bot.id);
}

/** A bot in the seat that a browser holds, for the moves that a test need not tap. */
export async function secondTab(server: Server, phone: Phone) {
  const [ticket] = JSON.parse(await phone.page.evaluate(() => localStorage["wavelength.seats"]));
  return Bot.inSeat(server, phone.name, ticket);
}

/** Plays Rivals on to a round in which the phone guesses, and returns its target. */
export async function toGuessOf(phone: Phone, bots: Bot[]): Promise<number> {
  await phone.reaches("guess");
  if (phone.state.round.psychic === phone.state.you) {
    await placeAround(bots, phone.state.round.target);
    await Promise.all(bots.map((bot) => bot.reaches("reveal")));
    await bots[0].act({ type: "next" });
  }
  await Promise.all(bots.map((bot) => bot.reaches("guess")));
  return bots.find((bot) => bot.id === bot.state.round.psychic).state.round.target;
}
