import { Bot } from "./bot";
import type { Server } from "./server";

export const HARD_NAMES = ["Wolfeschlegelsteinha", "عبد الرحمن الهاشمي", "さくら", "🦄🌈🍕", "Ana", "สมชาย ใจดี", "Bo"];
export const HARD_CARD = {
  left: "Something you would happily explain to your nan!!!",
  right: "おばあちゃんには絶対に説明したくないこと、たとえどんなに頼まれても 🙈",
};
export const HARD_CLUES = [
  "Unnecessarily overcomplicated smartphone troubleshooting conversations with an auntie who unplugged the router on a whim",
  "日曜日の朝、まだ誰も起きていない台所でこっそり食べる、昨日の残りの冷たいカレーライス",
  "قطة جائعة تنتظر الفطور أمام باب المطبخ منذ الفجر 🐈",
  "A llama",
];

/** A room full of bots. The first is its host. */
export async function botRoom(server: Server, count: number, settings: Record<string, unknown>) {
  const bots = [await Bot.host(server, HARD_NAMES[0], { clueRules: "off", ...settings })];
  await addBots(server, bots, count);
  return bots;
}

export async function addBots(server: Server, bots: Bot[], count: number) {
  for (let i = bots.length; i < count; i++) {
    bots.push(await Bot.join(server, bots[0].code, HARD_NAMES[i] ?? `Player ${i + 1}`));
  }
}

/** Waits until every bot has seen the latest move, and returns those who can make another. */
export async function whoCan(bots: Bot[], move: string) {
  await Promise.all(bots.map((bot) => bot.catchUp()));
  return bots.filter((bot) => bot.state.can.includes(move));
}

/** Makes a move, and waits for the state that follows it. */
export async function make(bot: Bot, action: Record<string, unknown>) {
  await bot.catchUp();
  const { rev } = bot.state;
  await bot.act(action);
  await bot.until((state) => state.rev > rev);
}

export const near = (target: number, off: number) => (target + off <= 1000 ? target + off : target - off);

/** Is called at each step of a game, for a test to look at the screens. */
export type Look = (phase: string) => Promise<unknown>;

/** Plays a round of a shared dial to its reveal, `off` units from the target. Any bet is right. lockIn must be "any". */
export async function dialRound(bots: Bot[], clue: string, off: number, look?: Look) {
  const [psychic] = await whoCan(bots, "choose");
  await look?.("choose");
  await make(psychic, { type: "choose", option: 0 });
  const { target } = psychic.state.round;
  await look?.("clue");
  await make(psychic, { type: "clue", text: clue });
  const [guesser] = await whoCan(bots, "confirm");
  const pos = near(target, off);
  for (const [i, bot] of (await whoCan(bots, "hunch")).slice(0, 7).entries()) {
    await make(bot, { type: "hunch", pos: near(target, 30 + 60 * i) });
  }
  await look?.("guess");
  guesser.send({ type: "dial", pos });
  await make(guesser, { type: "confirm", pos });
  const bettors = await whoCan(bots, "bet");
  if (bettors.length) await look?.("bet");
  await Promise.all(bettors.map((bot) => bot.attempt({ type: "bet", side: target < pos ? "left" : "right" })));
  await bots[0].reaches("reveal");
  await look?.("reveal");
  return psychic;
}

/** Has each writer write one clue, and returns the targets by writer. */
export async function writeClues(bots: Bot[]) {
  await whoCan(bots, "pickCard");
  const targets = new Map<string, number>();
  await Promise.all(
    bots.map(async (bot, i) => {
      const desk = bot.state.desk.id;
      await bot.act({ type: "pickCard", desk, option: 0 });
      await bot.until((state) => state.desk.card);
      targets.set(bot.id, bot.state.desk.target);
      await bot.act({ type: "write", desk, text: HARD_CLUES[i % HARD_CLUES.length] });
    }),
  );
  await bots[0].reaches("guess");
  return targets;
}

/** Plays a round of Rivals to its reveal. The earlier that a bot joined, the better it guesses. */
export async function rivalsRound(bots: Bot[], targets: Map<string, number>, look?: Look) {
  const guessers = await whoCan(bots, "place");
  const target = targets.get(bots[0].state.round.psychic);
  await look?.("guess");
  // One at a time, or a crowd of bots falls too far behind the server's messages.
  for (const bot of guessers) {
    const i = bots.indexOf(bot);
    await bot.act({ type: "place", pos: near(target, Math.round(400 * (i / bots.length) ** 2) + 12 * Math.min(4, i)) });
  }
  await bots[0].reaches("reveal");
  await look?.("reveal");
}

/** Plays a game of Rivals with one clue each, and looks at its first round. */
export async function rivalsGame(bots: Bot[], look?: Look) {
  await make(bots[0], { type: "start" });
  await look?.("write");
  const targets = await writeClues(bots);
  for (let first = true; bots[0].state.phase !== "over"; first = false) {
    await rivalsRound(bots, targets, first ? look : undefined);
    await make(bots[0], { type: "next" });
  }
}

/** Agrees on a secret, and returns the guesser. */
export async function agreeOn(bots: Bot[], number: number) {
  const [first, ...others] = await whoCan(bots, "propose");
  await make(first, { type: "propose", number });
  await Promise.all(others.map((bot) => bot.act({ type: "agree", number })));
  await bots[0].reaches("ask");
  return (await whoCan(bots, "ask"))[0];
}

/** Asks for a clue, gets it and makes a guess. */
export async function guessOnce(bots: Bot[], guesser: Bot, number: number, look?: Look) {
  await look?.("ask");
  const [player] = guesser.state.round.askable;
  await make(guesser, { type: "ask", player, category: `Something that you might find in cupboard number ${number}` });
  await look?.("answer");
  await make((await whoCan(bots, "clue"))[0], { type: "clue", text: HARD_CLUES[(number - 1) % HARD_CLUES.length] });
  await whoCan(bots, "pick");
  await look?.("pick");
  await make(guesser, { type: "pick", number });
}
