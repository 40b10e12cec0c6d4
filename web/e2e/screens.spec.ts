import { expect, gather, rolesIn, test } from "./support/fixtures";
import { inspect, TV } from "./support/inspect";
import { startTimer } from "./support/play";

// Every screen, for every role, in light and dark, at 320 px and with large text.
const STILL = { reducedMotion: "reduce" } as const;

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

test("the lobby and its sheets", async ({ newPhone }) => {
  const { phones, code } = await gather(newPhone, ["Ana", "Bo", "Chidi"], STILL);
  const [ana, bo] = phones;
  const visitor = await newPhone("Dee", STILL);
  await visitor.page.goto(`./${code}`);
  await expect(visitor.page.getByText("Play Wavelength with Ana, Bo, and Chidi.")).toBeVisible();
  await inspect(visitor, "lobby-join");
  await inspect(ana, "lobby-host");
  await inspect(bo, "lobby-guest");

  await bo.press("How to play");
  await expect(bo.dial).toBeVisible();
  await inspect(bo, "lobby-rules");
  await bo.press("Close");

  await ana.press("Settings");
  await expect(ana.page.getByText("Points to win")).toBeVisible();
  await inspect(ana, "lobby-settings");
  await ana.press("Close");

  await ana.press("Cards");
  await ana
    .field("Paste a list, one card a line")
    .fill("Friday night\n1. Nap - Hibernation\n2. Snack - Feast\nnap - hibernation");
  await ana.button("Add 2 cards").scrollIntoViewIfNeeded();
  await inspect(ana, "lobby-import");
  await ana.press("Add 2 cards");
  await ana.button("Download CSV").scrollIntoViewIfNeeded();
  await inspect(ana, "lobby-cards");
  await ana.press("Close");

  await ana.press("Menu");
  await ana.page.locator("summary", { hasText: "Bo" }).click();
  await inspect(ana, "lobby-menu");

  await bo.press("Chat and reactions");
  await bo.field("Say something").fill("Dee is on her way");
  await bo.press("Send");
  await expect(bo.page.getByRole("log")).toContainText("Dee is on her way");
  await inspect(bo, "lobby-chat");
});

test("a round of Teams, for players, a watcher and a TV", async ({ newPhone }) => {
  const { phones, code } = await gather(newPhone, ["Ana", "Bo", "Chidi", "Dee"], STILL);
  const [host] = phones;
  const [watcher, tv] = [await newPhone("Watcher", STILL), await newPhone("TV", TV)];
  await watcher.watch(code);
  await tv.page.goto(`./screen#${code}`);
  await tv.reaches("lobby");

  await host.press("Start Teams");
  const { psychic, guessers, bettors } = await rolesIn(phones, "choose");
  await inspect(psychic, "teams-1-choose", { fits: true });
  await inspect(guessers[0], "teams-1-wait", { fits: true });
  await psychic.choose();
  await psychic.reaches("clue");
  await inspect(psychic, "teams-2-clue", { fits: true });
  await psychic.giveClue("About 70% of a llama");
  await expect(psychic.button("Send anyway")).toBeVisible();
  await inspect(psychic, "teams-2-foul", { fits: true });
  await psychic.giveClue("A llama");

  await guessers[0].dragTo(psychic.state.round.target);
  await watcher.dragTo(300);
  await inspect(guessers[0], "teams-3-guess", { fits: true });
  await inspect(psychic, "teams-3-psychic", { fits: true });
  await inspect(bettors[0], "teams-3-rival", { fits: true });
  await inspect(watcher, "teams-3-watcher", { fits: true });
  await inspect(tv, "tv-guess", { fits: true });
  await guessers[0].press("Lock it in");

  await bettors[0].press("Left");
  await inspect(bettors[0], "teams-4-bet", { fits: true });
  await startTimer(guessers[0], 60);
  await expect(guessers[0].page.getByRole("timer")).toBeVisible();
  await inspect(guessers[0], "teams-4-timer", { fits: true });
  await bettors[1].press(/^Left/);

  await rolesIn(phones, "reveal");
  await inspect(guessers[0], "teams-5-reveal", { fits: true });
  await inspect(watcher, "teams-5-watcher", { fits: true });
  await inspect(tv, "tv-reveal", { fits: true });

  const leaver = bettors.find((phone) => phone !== host);
  await leaver.press("Menu");
  await leaver.pressTwice("Leave the room");
  await expect(host.button("End the game")).toBeVisible();
  await inspect(host, "teams-7-short");
  await host.pressTwice("End the game");
  await host.reaches("over");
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
  await table.press(/^Co-op/);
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

test("thirty players, long names, long labels and other scripts", async ({ newPhone, server, request }) => {
  const { phones, code } = await gather(newPhone, ["Wolfeschlegelsteinha", "عبد الرحمن الهاشمي"], STILL);
  const [host] = phones;
  await host.press(/^Party/);
  await host.press("Cards");
  await host.field("Left end").fill("Something you would happily explain to your nan!!!");
  await host.field("Right end").fill("สิ่งที่คุณไม่มีวันอธิบายให้คุณยายฟังเด็ดขาดเลยนะ 🙈");
  await host.press("Add");
  await host.page.getByRole("switch", { name: "Play only these cards" }).click();
  await host.press("Close");
  await host.press("Start Party");
  const { psychic, guessers } = await rolesIn(phones, "choose");
  await inspect(psychic, "crowd-1-choose", { fits: true });
  await psychic.choose();
  await psychic.giveClue("Unnecessarily overcomplicated smartphone troubleshooting conversations");
  await guessers[0].reaches("guess");
  for (let i = 0; i < 28; i++) {
    const name = ["สมชาย ใจดี", "🦄🌈🍕", "Maximiliane-Josefine", "さくら"][i % 4];
    await expect(await request.post(`${server.url}/api/v1/rooms/${code}/players`, { data: { name } })).toBeOK();
  }
  await expect.poll(() => host.state.players.length).toBe(30);
  await inspect(guessers[0], "crowd-2-guess", { fits: true });
  await host.press("Menu");
  await host.pressTwice("End the game");
  await host.press("Change mode or teams");
  await host.press(/^Teams/);
  await expect(host.button("Shuffle")).toBeVisible();
  await inspect(host, "crowd-3-lobby");
});
