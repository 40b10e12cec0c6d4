import { readFileSync } from "node:fs";
import { expect, gather, LAPTOP, rolesIn, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { messages } from "./support/messages";
import type { Phone } from "./support/phone";
import { endGame, partyOfTwo, playOnly, STILL, start, toClue } from "./support/play";

function classic(tag: string) {
  const file = new URL(`../../internal/cards/deck/builtin/${tag}/classic.txt`, import.meta.url);
  const lines = readFileSync(file, "utf8").match(/^\d+ \|.*/gm);
  return lines.map((line) => line.split("|").map((field) => field.trim())).map(([, left, right]) => ({ left, right }));
}

/** An English classic card in another language. */
function wording(tag: string, { left, right }) {
  return classic(tag)[classic("en").findIndex((card) => card.left === left && card.right === right)];
}

/** Expects the card under the dial in one wording, and another beneath unless that is the same. */
function shows({ page }: Phone, main, beneath = main) {
  const same = main.left === beneath.left && main.right === beneath.right;
  const ends = ["left", "right"].map((end) => (same ? main[end] : `${main[end]} ${beneath[end]}`));
  return expect(page.locator(".dial .spectrum bdi")).toHaveText(ends);
}

test("each player reads a classic card in their own language, and a TV in the two commonest", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  const code = await ana.host();
  const guests: Phone[] = [];
  for (const [i, tag] of ["es", "es", "es", "de", "de"].entries()) {
    const guest = await newPhone(`Guest ${i}`, { ...STILL, locale: tag });
    await guest.page.goto(`./${code}`);
    await guest.field(messages(tag).yourName).fill(guest.name);
    await guest.page.keyboard.press("Enter");
    await guest.reaches("lobby");
    guests.push(guest);
  }
  const tv = await newPhone("TV", { ...STILL, ...LAPTOP });
  await tv.page.goto(`./screen#${code}`);
  await start(ana, "Party");
  await toClue([ana, ...guests]);

  const { card } = ana.state.round;
  await shows(ana, card);
  await shows(guests[0], wording("es", card), card);
  await shows(guests[3], wording("de", card), card);
  await shows(tv, wording("es", card), wording("de", card));
  await inspect(guests[3], "card-in-two-languages", { fits: true });

  await guests[0].press(messages("es").menu);
  await guests[0].page.getByRole("combobox", { name: messages("es").language }).selectOption("日本語");
  await guests[0].press(messages("ja").close);
  await shows(guests[0], wording("ja", card), card);
  await expect(guests[0].dial).toHaveAttribute("aria-valuetext", new RegExp(wording("ja", card).left));
});

test("the host retires the card on the table, and brings it back from the lobby's list", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const [ana, bo] = phones;
  await toClue(phones);
  const { left, right } = ana.state.round.card;
  const row = ana.page.locator(".retire li", { hasText: `${left} ↔ ${right}` });
  await ana.press("Menu");
  await ana.page.getByText("Retire a card").click();
  await ana.press("Retire");
  await expect(row.getByRole("button")).toHaveText("Bring back");
  await inspect(ana, "cards-retire");
  await ana.press("Close");
  await bo.press("Menu");
  await expect(bo.button("Close")).toBeVisible();
  await expect(bo.page.locator(".retire")).toHaveCount(0);

  await endGame(ana);
  await ana.press("Change mode or teams");
  await ana.press("Cards");
  await ana.page.getByText("Retired cards (1)").click();
  await row.getByRole("button", { name: "Bring back" }).click();
  await expect(ana.page.locator(".retire")).toHaveCount(0);
});

test("a new room has the classic deck, and leaves two decks off", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.host();
  await ana.press("Cards");
  await expect(ana.page.locator(".deck.in-play").first()).toContainText(/Classic.*Cold Hot/);
  await expect(ana.page.locator(".deck:not(.in-play)")).toHaveText([/^Tricky/, /^Couples and close friends/]);
  await inspect(ana, "cards-default-decks");
});

for (const [tag, left, right] of [
  ["en", "Размокшее", "Unforgettable"],
  ["pl", "Powszednie", "Święte"],
]) {
  test(`${left} shrinks to fit its end of the card, and is not broken`, async ({ newPhone }) => {
    const { phones } = await gather(newPhone, ["Ana", "Bo"], STILL);
    await playOnly(phones[0], left, right);
    await start(phones[0], "Party");
    const { page } = (await rolesIn(phones, "choose")).psychic;
    await page.evaluate((language) => localStorage.setItem("wavelength.language", JSON.stringify(language)), tag);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    const lines = (all: Element[]) =>
      all.map((end) => {
        const range = document.createRange();
        range.selectNodeContents(end);
        return range.getClientRects().length;
      });
    await expect.poll(() => page.locator(".option bdi").evaluateAll(lines)).toEqual([1, 1]);
  });
}
