import { Bot } from "./bot";
import { clueFor } from "./bots";
import type { Server } from "./server";

/** Has a bot write one clue in Own pace, and returns its target. */
export async function leaveClue(bot: Bot): Promise<number> {
  await bot.until((state) => state.desk);
  const desk = bot.state.desk.id;
  await bot.act({ type: "pickCard", desk, option: 0 });
  const { target } = bot.state.desk;
  await bot.act({ type: "write", desk, text: clueFor(target), anyway: true });
  return target;
}

/** A game of Own pace in which a lone bot has left some clues. */
export async function startOwnPace(server: Server, clues: number) {
  const host = await Bot.host(server, "Cy", { mode: "ownPace", clueRules: "off" });
  await host.act({ type: "start" });
  const targets: number[] = [];
  while (targets.length < clues) targets.push(await leaveClue(host));
  return { host, targets };
}
