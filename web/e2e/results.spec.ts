import type { Bot } from "./support/bot";
import { agreeOn, botRoom, dialRound, guessOnce, HARD_CARD, HARD_CLUES, make, rivalsGame } from "./support/bot-games";
import { expect, type NewPhone, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { savedImage, splitsNoWord, squeezed } from "./support/overlap";
import type { Phone } from "./support/phone";
import { download, endGame, farFrom, partyOfTwo, playRound, STILL, sees, toGuess } from "./support/play";

const HARD = { cards: [HARD_CARD], decks: [], lockIn: "any" };

async function watch(newPhone: NewPhone, [host]: Bot[]) {
  const phone = await newPhone("Watcher", STILL);
  await phone.watch(host.code);
  return phone;
}

async function csvLines(phone: Phone) {
  const { buffer } = await download(phone, "Download CSV");
  return buffer.toString("utf16le").trim().split("\r\n");
}

async function crownsNobody(phone: Phone, headline: string) {
  await expect(phone.heading).toHaveText(headline);
  await expect(phone.page.locator(".won, .podium, .final .gold")).toHaveCount(0);
}

test("earlier rounds can be looked up, and the recap has them all with awards", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const [ana, bo] = phones;
  const rounds = bo.page.locator(".past");
  const best = await playRound(phones, (target) => target, "A llama");
  await bo.press("Next round");
  const { guessers, psychic, target } = await toGuess(phones, "A teapot");
  await bo.press("Menu");
  await bo.press("Earlier rounds");
  await expect(rounds).toHaveText([/A llama.*\+4/]);
  await bo.press("Close");
  await guessers[0].dragTo(farFrom(target));
  await guessers[0].press("Lock it in");
  await ana.reaches("reveal");
  await endGame(ana);

  await expect(rounds).toHaveText([/A llama.*\+4/, /A teapot.*\+0/]);
  await sees(bo, `Best clue ${best.psychic.name} A llama 0% off`);
  await sees(bo, `Wildest miss ${psychic.name} A teapot`);
  await expect(bo.page.locator(".award .avatar").first()).toBeVisible();
  await sees(bo, `${best.psychic.name} Average guess 0 · Average clue 4`);
  await expect(bo.page.locator(".chart circle")).toHaveCount(3);
  for (const button of ["Rematch", "Save as image"]) await expect(ana.button(button)).toBeInViewport({ ratio: 1 });
  await inspect(ana, "over-party");

  // Chromium on Linux has no Web Share, so this stands in for a phone's.
  await bo.page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ files: [file] }) => {
        document.title = `${file.name} ${(await createImageBitmap(file)).width}`;
      },
    }),
  );
  await bo.page.reload();
  await bo.press("Share");
  await expect(bo.page).toHaveTitle("wavelength-recap.png 1200");
});

test("a game that is ended early crowns nobody, and one without rounds says so", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 4, { lockIn: "any" });
  const [host] = bots;
  const phone = await watch(newPhone, bots);
  const play = async (mode: string, rounds?: () => Promise<unknown>) => {
    if (host.state.phase === "over") await make(host, { type: "lobby" });
    await host.act({ type: "settings", settings: { mode } });
    await host.until((state) => state.settings.mode === mode);
    await make(host, { type: "start" });
    await expect(phone.page.locator(".stage")).toBeVisible();
    await rounds?.();
    await make(host, { type: "end" });
  };
  for (const mode of ["teams", "coop", "party", "numbers", "rivals"]) {
    await play(mode);
    await crownsNobody(phone, "No rounds played");
    await expect(phone.button("Save as image")).toBeHidden();
  }
  for (const [mode, standing] of [
    ["teams", /^Coral (4 – 1|1 – 4) Teal · 1 round$/],
    ["coop", /^3 points · 1 round$/],
  ] as const) {
    await play(mode, () => dialRound(bots, "A llama", 0));
    await crownsNobody(phone, "Ended early");
    await expect(phone.page.locator(".result > p")).toHaveText(standing);
  }
  await play("numbers", async () => guessOnce(bots, await agreeOn(bots, 4), 4));
  await crownsNobody(phone, "Ended early");
  await expect(phone.page.locator(".final li")).toHaveText([/^1.*1 clue/, ...Array(3).fill(/^–.*no turn/)]);
  await inspect(phone, "over-numbers-early");
});

test("the image of Teams adds up, and cuts no card or clue", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 6, { mode: "teams", ...HARD });
  const phone = await watch(newPhone, bots);
  await make(bots[0], { type: "start" });
  for (let round = 0; bots[0].state.phase !== "over"; round++) {
    await dialRound(bots, HARD_CLUES[round % 4], [40, 300, 0][round % 3]);
    await make(bots[0], { type: "next" });
  }
  await expect(phone.heading).toHaveText(/ wins!$/);
  const image = await savedImage(phone, "image-teams");
  for (const words of [...HARD_CLUES, HARD_CARD.left, HARD_CARD.right]) expect(image).toContain(squeezed(words));
  for (const team of ["Coral", "Teal"]) {
    const gains = [...image.matchAll(new RegExp(`${team}(?:’sbet\\+|\\+|wentsecond,andsostartedwith)(\\d)`, "g"))];
    expect(gains.reduce((sum, [, points]) => sum + Number(points), 0)).toBe(bots[0].state.scores[team.toLowerCase()]);
  }
  expect(await csvLines(phone)).toHaveLength(1 + bots[0].state.played);
  await splitsNoWord(phone, "over-teams");
  await inspect(phone, "over-teams");
});

test("the image of Numbers has every clue and the ranking, and who gave up has no place", async ({
  newPhone,
  server,
}) => {
  const bots = await botRoom(server, 3, { mode: "numbers" });
  const phone = await watch(newPhone, bots);
  await make(bots[0], { type: "start" });
  for (const secret of [6, 2, 9]) {
    const guesser = await agreeOn(bots, secret);
    for (let number = 1; number <= (secret === 9 ? 1 : secret); number++) await guessOnce(bots, guesser, number);
    if (secret === 9) await make(guesser, { type: "giveUp" });
    await make(guesser, { type: "next" });
    if (secret === 9) await bots[0].reaches("over");
  }
  await expect(phone.page.locator(".final li")).toHaveText([/^1.*2 clues/, /^2.*6 clues/, /^–.*not found/]);
  const image = await savedImage(phone, "image-numbers");
  expect(image.match(/cupboardnumber/g)).toHaveLength(9);
  expect(image).toMatch(/Standings1.+2clues2.+6clues–.+notfound/);
  expect(await csvLines(phone)).toHaveLength(1 + 9);
  await splitsNoWord(phone, "over-numbers");
  await inspect(phone, "over-numbers");
});

test("Rivals ends with a podium, standings and every needle", async ({ newPhone, server }) => {
  const bots = await botRoom(server, 5, { mode: "rivals", cluesEach: 1, ...HARD });
  const phone = await watch(newPhone, bots);
  await rivalsGame(bots);
  const { ranking } = bots[0].state;
  await expect(phone.heading).toContainText(ranking[0].name);
  await expect(phone.page.locator(".podium .place1 .avatar").first()).toBeVisible();
  await expect(phone.page.locator(".final li")).toContainText(
    ranking.map(({ name, points }) => `${name} ${points} point`),
  );
  await expect(phone.page.locator(".past")).toHaveCount(5);
  expect(await savedImage(phone, "image-rivals")).toContain("Averageguess");
  expect(await csvLines(phone)).toHaveLength(1 + 5 * 4);
  await splitsNoWord(phone, "over-rivals");
  await inspect(phone, "over-rivals");
});
