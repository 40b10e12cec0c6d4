import { MODE_RULES, MODES, type Mode } from "../../src/net/wire";
import { Bot } from "./bot";
import { whoCan } from "./bot-games";
import type { Server } from "./server";

type State = Bot["state"];

/** The modes that everyone plays at the same time, in rounds with a reveal. */
export const LIVE_MODES = MODES.filter((mode) => !MODE_RULES[mode].overDays);

const SECRET = 7;

/** The fields of each move that brings a round nearer its reveal. The first that a player can make is made. */
const MOVES: Record<string, (state: State) => object> = {
  choose: () => ({ option: 0 }),
  write: ({ desk }) => ({ desk: desk.id, text: "A llama" }),
  pickCard: ({ desk }) => ({ desk: desk.id, option: 0 }),
  clue: () => ({ text: "A llama" }),
  confirm: ({ round }) => ({ pos: round.dial }),
  bet: () => ({ side: "left" }),
  place: () => ({ pos: 400 }),
  agree: ({ round }) => ({ number: round.secret }),
  propose: () => ({ number: SECRET }),
  ask: ({ round }) => ({ player: round.askable[0], category: "An animal" }),
  pick: () => ({ number: SECRET }),
};

export interface Turn {
  bot: Bot;
  action: { type: string };
}

/** A room with one player fewer than its mode needs, and at least two. The test adds the last. */
export async function almostFullRoom(server: Server, mode: Mode, settings?: object) {
  const bots = [await Bot.host(server, "Ana", { mode, clueRules: "off", ...settings })];
  for (const name of ["Bo", "Cy"].slice(0, Math.max(0, MODE_RULES[mode].fewest - 2))) {
    bots.push(await Bot.join(server, bots[0].code, name));
  }
  return bots;
}

/** The next move of a player whom the round waits for. Fails in a game whose moves it does not know. */
export async function nextTurn(bots: Bot[]): Promise<Turn> {
  await whoCan(bots, "");
  const bot = bots.find(({ state }) => state.waiting.includes(state.you));
  const possible = (type: string) => bot?.state.can.includes(type) && (type !== "agree" || bot.state.round.secret);
  const type = Object.keys(MOVES).find(possible);
  if (!type) throw new Error(`no known move in ${JSON.stringify((bot ?? bots[0]).state)}`);
  return { bot, action: { type, ...MOVES[type](bot.state) } };
}

/** Plays until the reveal. `play` makes each move, and must wait until the server has taken it. */
export async function playToReveal(bots: Bot[], play = ({ bot, action }: Turn): Promise<unknown> => bot.act(action)) {
  await whoCan(bots, "");
  while (bots[0].state.phase !== "reveal") {
    await play(await nextTurn(bots));
    await whoCan(bots, "");
  }
}
