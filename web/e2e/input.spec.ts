import type { Locator } from "@playwright/test";
import { expect, gather, LAPTOP, rolesIn, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { partyOfTwo, roster, STILL, score, sees, toClue, toGuess } from "./support/play";

function sentBy({ page }: Phone) {
  const types: string[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => types.push(JSON.parse(`${payload}`).type)));
  return types;
}

async function doubleTap({ page }: Phone, button: Locator) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  await Promise.all([1, 2].map(() => page.mouse.click(x + width / 2, y + height / 2)));
}

test("a double tap on Join makes one player", async ({ newPhone }) => {
  const {
    phones: [ana],
    code,
  } = await gather(newPhone, ["Ana"], STILL);
  const bo = await newPhone("Bo", STILL);
  await bo.page.goto(`./${code}`);
  await bo.field("Your name").fill("Bo");
  await sees(bo, "Play Wavelength with Ana.");
  await doubleTap(bo, bo.button("Join"));
  await bo.reaches("lobby");
  await bo.press("Join Coral");
  await expect(roster(ana, "coral")).toHaveText(["Ana", "Bo"]);
  await expect(roster(ana)).toHaveCount(2);
});

test("a double tap is one action, and never reaches the next step's button", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const [guesser] = (await toGuess(phones)).guessers;
  const sent = sentBy(guesser);
  await guesser.page.clock.install();
  await guesser.page.reload();
  await guesser.button("Lock it in").click({ trial: true });
  // A stopped clock keeps the second tap as quick as a finger's, however busy the machine is.
  await guesser.page.clock.pauseAt((await guesser.page.evaluate(() => Date.now())) + 60_000);
  await guesser.page.clock.runFor(1000);
  await guesser.press("Lock it in");
  await guesser.button("Next round").tap({ force: true });
  await guesser.page.clock.resume();
  await expect(guesser.button("Next round")).toBeEnabled();
  expect(sent).not.toContain("next");

  await doubleTap(guesser, guesser.button("Next round"));
  await expect(guesser.heading).toHaveText("You’re the psychic");
  await expect(guesser.page.locator(".option").first()).toBeEnabled();
  expect(sent.filter((type) => ["confirm", "next", "choose"].includes(type))).toEqual(["confirm", "next"]);
});

test("Back closes a sheet, and leaves the room only when none is open", async ({ newPhone }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.host();
  const sheet = ana.page.getByRole("dialog");
  const closers = [
    () => ana.page.goBack(),
    () => ana.page.keyboard.press("Escape"),
    () => ana.page.locator(".backdrop").click({ position: { x: 20, y: 20 } }),
    () => ana.page.goBack(),
    () => ana.press("Close"),
  ];
  for (const close of closers) {
    await ana.press("Menu");
    await expect(sheet).toBeVisible();
    await close();
    await expect(sheet).toBeHidden();
    await ana.reaches("lobby");
  }
  await ana.page.evaluate(() => history.back());
  await expect(ana.button("Start a game")).toBeVisible();
});

test("Enter in an input method picks the word and does not send", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const { psychic, guessers } = await toClue(phones);
  await psychic.button("Send clue").click({ trial: true });
  await psychic.field("Your clue").focus();
  const ime = await psychic.page.context().newCDPSession(psychic.page);
  await ime.send("Input.imeSetComposition", { text: "らくだ", selectionStart: 3, selectionEnd: 3 });
  await psychic.page.keyboard.press("Enter");
  await ime.send("Input.insertText", { text: "駱駝" });
  await psychic.page.keyboard.press("Enter");
  await sees(guessers[0], "駱駝");
});

async function tabTo({ page }: Phone, control: Locator) {
  await expect(control).toBeEnabled();
  for (let i = 0; i < 40 && !(await control.evaluate((element) => element === document.activeElement)); i++) {
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

async function enter(phone: Phone, control: string | RegExp | Locator) {
  await tabTo(phone, typeof control === "string" || control instanceof RegExp ? phone.button(control) : control);
  await phone.page.keyboard.press("Enter");
}

async function typeIn(phone: Phone, field: string, text: string) {
  await expect(phone.field(field)).toBeFocused();
  await expect(phone.page.locator("[type=submit]").first()).toBeEnabled();
  await phone.page.keyboard.type(`${text}\n`);
}

test("a whole game of Teams by keyboard alone", async ({ newPhone }) => {
  const phones: Phone[] = [];
  for (const name of ["Ana", "Bo", "Chidi", "Dee"]) {
    const phone = await newPhone(name, { ...STILL, ...LAPTOP });
    await phone.page.goto(`./${phones[0]?.state.code ?? ""}`);
    await typeIn(phone, "Your name", name);
    await phone.reaches("lobby");
    phones.push(phone);
  }
  const [host] = phones;
  await enter(host, "Settings");
  await tabTo(host, host.page.getByRole("radio", { name: "10", exact: true }));
  await host.page.keyboard.press("ArrowLeft");
  await host.page.keyboard.press("Escape");
  await expect(host.button("Settings")).toBeFocused();
  await sees(host, "First to 5");
  await enter(host, "Start Teams");

  // Both teams hit the centre, which takes the one that began with a point to 5.
  for (const onward of ["Next round", "See the result"]) {
    const {
      psychic,
      guessers: [guesser],
      bettors,
    } = await rolesIn(phones, "choose");
    await enter(psychic, psychic.page.locator(".option").last());
    await psychic.reaches("clue");
    const { target } = psychic.state.round;
    await typeIn(psychic, "Your clue", "Llama");
    await guesser.reaches("guess");
    await tabTo(guesser, guesser.dial);
    const keys = [
      "Home",
      ...Array(Math.floor(target / 100)).fill("PageUp"),
      ...Array(Math.floor((target % 100) / 10)).fill("ArrowRight"),
    ];
    for (const key of keys) await guesser.page.keyboard.press(key);
    await enter(guesser, "Lock it in");
    for (const bettor of bettors) await enter(bettor, /^Left/);
    await expect(guesser.heading).toHaveText("Bullseye!");
    await expect(score(guesser, psychic.state.round.team)).toHaveText(onward === "Next round" ? "4" : "5");
    await enter(guesser, onward);
  }
  await expect(host.heading).toHaveText(/ wins!$/);
  await enter(host, "Rematch");
  await rolesIn(phones, "choose");
});
