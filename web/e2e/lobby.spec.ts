import { Bot } from "./support/bot";
import { expect, gather, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";
import { flip, pickMode, roster, STILL, sees, setOption } from "./support/play";

const FRIENDS = "Chidi,Dee,Maximiliana Wolkenst,محمد,さくら,Gus 🦊,สมชาย,Ivy,Jonas,Kofi,Lena,Mateo".split(",");

async function fitsOneScreen(phone: Phone, name: string) {
  const extra = () => phone.page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  await expect.poll(extra, `${name} needs no scrolling`).toBeLessThanOrEqual(0);
  await inspect(phone, name);
}

async function showsEveryone({ page }: Phone, count: number) {
  const names = page.locator(".roster bdi");
  await expect(names).toHaveCount(count);
  for (const name of await names.all()) await expect(name).toBeInViewport({ ratio: 0.95 });
}

test("the lobby fits one screen from 1 player to 100, and suggests what suits them", async ({ newPhone, server }) => {
  const [ana, bo] = await Promise.all([newPhone("Ana", STILL), newPhone("Bo", STILL)]);
  const code = await ana.host();
  await expect(ana.button("Invite friends")).toBeEnabled();
  await expect(ana.page.locator(".off")).toHaveCount(0);
  await fitsOneScreen(ana, "lobby-1");

  await bo.join(code);
  await expect(ana.button("2 of you? Play Co-op")).toBeVisible();
  await fitsOneScreen(ana, "lobby-2");
  await Bot.join(server, code, FRIENDS[0]);
  await ana.press("3 of you? Play Rivals");
  await expect(ana.button("Start Rivals")).toBeEnabled();
  await fitsOneScreen(ana, "lobby-3");
  await ana.press(/^Change the mode/);
  await expect(ana.page.locator(".want h3")).toHaveText([
    "In teams",
    "All together",
    "Each for themselves",
    "Over days",
  ]);
  await inspect(ana, "mode-picker");
  await ana.press(/^Teams/);

  for (const name of FRIENDS.slice(1)) await Bot.join(server, code, name);
  for (const phone of [ana, bo]) {
    await showsEveryone(phone, 14);
    await fitsOneScreen(phone, `lobby-14-teams-${phone.name}`);
  }
  await expect(ana.button(/^Big group/)).toBeHidden();

  await ana.press(/^Change the mode/);
  await ana.press(/^Party/);
  await expect(ana.page.getByRole("switch", { name: "Everyone writes at once" })).toBeChecked();
  await expect.poll(() => bo.state.settings.writing).toBe("atOnce");
  await expect(ana.button(/^Big group/)).toBeVisible();
  for (const phone of [ana, bo]) {
    await showsEveryone(phone, 14);
    await fitsOneScreen(phone, `lobby-14-party-${phone.name}`);
  }
  await ana.press(/^Big group/);
  await flip(ana, "Everyone writes at once");
  await expect.poll(() => bo.state.settings).toMatchObject({ mode: "party", lockIn: "most", writing: "inTurn" });

  for (let count = 15; count <= 100; count++) await Bot.join(server, code, `Guest ${count}`);
  await expect(roster(ana)).toHaveCount(100);
  await fitsOneScreen(ana, "lobby-100");
});

test("each mode offers its own settings, and guests are told the clue rule", async ({ newPhone }) => {
  const {
    phones: [ana, bo],
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  for (const [mode, legends] of Object.entries({
    Numbers: ["Secret number", "Pace", "Clue referee"],
    Teams: ["Points to win", "Pace", "Lock-in", "Sudden death", "Clue referee"],
    Rivals: ["Giving clues", "Clues each", "Rounds at most", "Pace", "Clue referee"],
  })) {
    await pickMode(ana, mode);
    await ana.press("Settings");
    await expect(ana.page.locator("legend")).toHaveText([...legends, "Language of the cards"]);
    if (mode === "Rivals") await inspect(ana, "settings");
    await ana.press("Close");
  }
  await sees(bo, "A clue is one idea, with no word from the card and no number.");
  for (const option of ["Strict", "Brisk", "Every clue", "2"]) await setOption(ana, option);
  await sees(bo, "Clues with a word from the card, a synonym or a score in digits are refused.");
  await expect.poll(() => bo.state.settings).toMatchObject({ pace: "brisk", maxRounds: 0, cluesEach: 2 });
});

test("the lobby has room for the longest code", async ({ newPhone, server }) => {
  const { code } = await Bot.host(server, "Ana");
  const bo = await newPhone("Bo", STILL);
  // A server gives out seven letters only when it holds a million rooms.
  await bo.page.routeWebSocket(/socket$/, (page) => {
    page.connectToServer().onMessage((frame) => page.send(`${frame}`.replace(`"${code}"`, '"WMWMWMW"')));
  });
  await bo.join(code);
  await expect(bo.page.locator(".invite .room-code span")).toHaveText([..."WMWMWMW"]);
  await fitsOneScreen(bo, "lobby-long-code");
});
