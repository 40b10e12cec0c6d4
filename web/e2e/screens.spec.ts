import { Bot } from "./support/bot";
import { botRoom, HARD_CARD, HARD_CLUES, whoCan } from "./support/bot-games";
import { placeAround, seatBots, takeSeat } from "./support/bots";
import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { pickMode, STILL, sees, startTimer } from "./support/play";

// Every screen, for every role, in light and dark, at 320 px and with large text.

test("the screens outside a room", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  for (const [path, heading] of [
    ["", "Wavelength"],
    ["how-to-play", "How to play"],
    ["screen", "Big screen"],
    ["one-device", "One device"],
    ["AAAA", "Nobody here"],
    ["practice", "Where does it land?"],
  ]) {
    await ana.page.goto(`./${path}`);
    await expect(ana.heading).toHaveText(heading);
    await inspect(ana, `outside-${path || "home"}`);
  }
  await ana.press("Lock it in");
  await expect(ana.button("Next round")).toBeVisible();
  await inspect(ana, "outside-practice-reveal", { fits: true });
});

test("a round of Teams for fourteen, in every role", async ({ newPhone, server }) => {
  const host = await Bot.host(server, "Ana", { lockIn: "any" });
  const bots = [host, ...(await seatBots(server, host.code, 13))];
  const phoneOf = async (bot: Bot) => {
    const phone = await newPhone(bot.name, STILL);
    await takeSeat(phone, bot);
    return phone;
  };
  await host.act({ type: "start" });
  const [lead] = await whoCan(bots, "choose");
  const teamOf = (bot: Bot) => host.state.players.find(({ id }) => id === bot.id).team;
  const psychic = await phoneOf(lead);
  const guesser = await phoneOf(bots.findLast((bot) => teamOf(bot) === teamOf(lead)));
  const bettor = await phoneOf(bots.findLast((bot) => teamOf(bot) !== teamOf(lead)));
  const watcher = await newPhone("Watcher", STILL);
  await watcher.watch(host.code);

  await psychic.page.locator(".option").first().waitFor();
  await inspect(psychic, "teams-1-choose", { fits: true });
  await inspect(guesser, "teams-1-wait", { fits: true });
  await psychic.choose();
  await psychic.giveClue("About 70% of a llama");
  await sees(psychic, "“70%” is a number");
  await inspect(psychic, "teams-2-foul", { fits: true });
  await psychic.giveClue("A llama");

  const { target } = psychic.state.round;
  await guesser.dragTo(target + (target > 500 ? -45 : 45));
  await watcher.dragTo(300);
  await placeAround(bots, target, "hunch");
  await inspect(guesser, "teams-3-guess", { fits: true });
  await inspect(psychic, "teams-3-psychic", { fits: true });
  await inspect(bettor, "teams-3-hunch", { fits: true });
  await guesser.press("Lock it in");

  await bettor.press("Left");
  await startTimer(guesser, 60);
  await expect(bettor.page.getByRole("timer")).toBeVisible();
  await inspect(bettor, "teams-4-bet", { fits: true });
  await Promise.all((await whoCan(bots, "bet")).map((bot) => bot.attempt({ type: "bet", side: "left" })));

  await expect(guesser.button("Next round")).toBeVisible();
  await inspect(guesser, "teams-5-reveal", { fits: true });
  await inspect(watcher, "teams-5-watcher", { fits: true });
});

test("Co-op on one device", async ({ newPhone }) => {
  const table = await newPhone("Table", STILL);
  await table.page.goto("./one-device");
  for (const name of ["Ana", "Bo", "Chidi"]) {
    await table.field("A player’s name").fill(name);
    await table.press("Add");
  }
  await inspect(table, "table-1-names");
  await table.press("That’s everyone");
  await pickMode(table, "Co-op");
  await inspect(table, "table-2-lobby");
  await table.press("Start Co-op");
  await table.reaches("choose");
  await inspect(table, "table-3-pass", { fits: true });
  await table.press("I’m Ana");
  await table.choose();
  await table.reaches("clue");
  await inspect(table, "table-4-peek", { fits: true });
  await table.press("I said it aloud");
  await table.reaches("guess");
  await inspect(table, "table-5-guess", { fits: true });
});

test("thirty players, long names, long labels and other scripts", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 30, { mode: "party", decks: [], cards: [HARD_CARD] });
  const [psychic, guesser] = [await newPhone("Psychic", STILL), await newPhone("Guesser", STILL)];
  await takeSeat(psychic, bots[0]);
  await takeSeat(guesser, bots[1]);
  await bots[0].act({ type: "start" });
  await psychic.page.locator(".option").waitFor();
  await inspect(psychic, "crowd-1-choose", { fits: true });
  await psychic.choose();
  await psychic.giveClue(HARD_CLUES[0]);
  await guesser.reaches("guess");
  await expect(guesser.page.locator(".seats li").last()).toHaveText("+17");
  await inspect(guesser, "crowd-2-guess", { fits: true });
});

test("a host's requests, settings, people and chat", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 14, { mode: "party", decks: [], cards: [HARD_CARD] });
  const [host] = bots;
  const [ana, late] = [await newPhone("Ana", STILL), await newPhone("Late Maximiliana Wolken", STILL)];
  await takeSeat(ana, host);
  await bots[1].act({ type: "chat", text: HARD_CLUES[0] });
  await host.act({ type: "remove", player: bots.pop().id });
  await ana.press(/^Chat and reactions/);
  await ana.button(/^Delete/).waitFor();
  await inspect(ana, "host-1-chat");
  await ana.press("Close");

  await host.act({ type: "settings", settings: { safe: true, approveClues: true, decks: ["work"] } });
  await ana.press("Settings");
  await ana.button("Play the decks that suit children").waitFor();
  await inspect(ana, "host-2-safe");
  await ana.press("Close");
  await ana.press("Menu");
  await ana.page.getByText("Kept out: 1").click();
  await inspect(ana, "host-3-people");
  await ana.press("Close");

  await host.act({ type: "admit", on: true });
  await late.page.goto(`./${host.code}?name=${late.name}`);
  await late.press("Join");
  await sees(late, "to let you in");
  await inspect(late, "host-4-waiting");
  await host.act({ type: "start" });
  await host.act({ type: "pass" });
  const [psychic] = await whoCan(bots, "choose");
  await psychic.act({ type: "choose", option: 0 });
  await psychic.act({ type: "clue", text: HARD_CLUES[0] });
  await sees(ana, HARD_CLUES[0]);
  await inspect(ana, "host-5-requests");
});
