import { Bot } from "./support/bot";
import { botRoom, make, rivalsRound, whoCan, writeClues } from "./support/bot-games";
import { clueFor, ONE_CARD, takeSeat } from "./support/bots";
import { expect, type NewPhone, test } from "./support/fixtures";
import { inspect, TV } from "./support/inspect";
import { inspectTv, savedImage, squeezed } from "./support/overlap";
import type { Phone } from "./support/phone";
import { farFrom, flip, STILL, sees } from "./support/play";
import { Watcher } from "./support/watcher";

const PARTY = { mode: "party", writing: "inTurn", lockIn: "any", ...ONE_CARD };

async function openLink(newPhone: NewPhone, name: string, host: Bot) {
  const phone = await newPhone(name, STILL);
  await phone.page.goto(`./${host.state.watchCode}`);
  await expect.poll(() => phone.state.watchLink).toBe(true);
  return phone;
}

function strip({ page }: Phone) {
  return page.locator(".watcher");
}

async function giveName(phone: Phone, name = phone.name) {
  await strip(phone).click();
  await phone.field("Your name").fill(name);
  await phone.press("Save");
}

/** Plays Party up to the guess, and returns the target. */
async function toGuess(bots: Bot[]): Promise<number> {
  const [psychic] = await whoCan(bots, "choose");
  await make(psychic, { type: "choose", option: 0 });
  const { target } = psychic.state.round;
  await make(psychic, { type: "clue", text: clueFor(target) });
  return target;
}

async function lockIn(bots: Bot[]) {
  await make((await whoCan(bots, "confirm"))[0], { type: "confirm", pos: 500 });
}

async function guess(phone: Phone, pos: number) {
  await phone.reaches("guess");
  await phone.dragTo(pos);
  await expect.poll(() => Math.abs(phone.state.guess?.pos - pos)).toBeLessThan(5);
}

test("a page that is opened through the watch link never shows, fetches or stores the room's code", async ({
  newPhone,
  server,
}) => {
  const bots = await botRoom(server, 2, PARTY);
  const [host] = bots;
  const [phone, tv] = [await newPhone("Zed", STILL), await newPhone("TV", TV)];
  const seen: Promise<string>[] = [];
  for (const { page } of [phone, tv]) {
    page.on("request", (request) => seen.push(Promise.resolve(request.url())));
    page.on("requestfinished", (request) => {
      if (/api\/v1\/rooms/.test(request.url())) seen.push(request.response().then((response) => response.text()));
    });
  }
  const look = async () => {
    for (const { page } of [phone, tv]) {
      seen.push(
        page.evaluate(() => JSON.stringify([document.body.innerHTML, localStorage, sessionStorage, history.state])),
      );
      await expect(page.locator(".room-code")).toHaveCount(0);
    }
    await Promise.all(seen);
  };
  const { watchCode } = host.state;
  await phone.page.goto(`./${watchCode}`);
  await tv.page.goto(`./screen#${watchCode}`);
  await phone.reaches("lobby");
  await expect(tv.heading).toHaveText("Scan to guess along");
  await expect(tv.page.getByAltText("QR code to watch")).not.toHaveJSProperty("naturalWidth", 0);
  await giveName(phone);
  await inspect(phone, "watch-lobby");
  await inspectTv(tv, "tv-watch-lobby");
  await look();

  await make(host, { type: "start" });
  await guess(phone, await toGuess(bots));
  await lockIn(bots);
  await tv.reaches("reveal");
  await phone.press("Menu");
  await expect(phone.button("Earlier rounds")).toBeVisible();
  await expect(phone.button("Join as a player")).toBeHidden();
  await look();
  await phone.press("Close");
  await make(host, { type: "end" });
  for (const { page } of [phone, tv]) await expect(page.locator(".past")).toHaveCount(1);
  seen.push(savedImage(phone, "image-party-audience"));
  await look();
  await phone.press("Standings and past games");
  await phone.press(/^Game 1/);
  await expect(phone.page.locator(".past-game .final").last()).toContainText("Zed");
  await look();

  const everything = [...(await Promise.all(seen)), ...phone.frames, ...tv.frames].join();
  expect(everything).toContain('"rounds":[');
  expect(everything).not.toContain(host.code);
});

test("a watcher's name, score and result last through a reload and a restart", async ({ newPhone, server }) => {
  let bots = await botRoom(server, 2, { ...PARTY, safe: true });
  const restart = async () => {
    await server.stop();
    await server.start();
    bots = await Promise.all(bots.map(({ name, ticket }) => Bot.inSeat(server, name, ticket)));
  };
  const zed = await openLink(newPhone, "Zed", bots[0]);
  await giveName(zed, "sh1t");
  await expect(zed.page.locator("dialog .toasts")).toContainText(/\w/);
  await zed.field("Your name").fill("Zed");
  await zed.press("Save");
  await expect(strip(zed)).toHaveText("Zed Guess along to score 0");

  // Nothing of a watcher's is saved before the first reveal.
  await make(bots[0], { type: "start" });
  let target = await toGuess(bots);
  await guess(zed, target);
  zed.frames.length = 0;
  await restart();
  await expect.poll(() => zed.state.watcher?.name && zed.state.guess).toBeTruthy();
  await lockIn(bots);
  const scored = /^Zed +Place 1 of 1 · Last guess \+4, [01]% off 4$/;
  await expect(strip(zed)).toHaveText(scored);
  await inspect(zed, "watch-reveal", { fits: true });

  await make(bots[0], { type: "next" });
  await restart();
  await zed.page.reload();
  target = await toGuess(bots);
  await zed.reaches("guess");
  await expect(strip(zed)).toHaveText(scored);
  await inspect(zed, "watch-guess", { fits: true });
  await guess(zed, farFrom(target));
  await expect(strip(zed)).toHaveText("Zed Place 1 of 1 4");
  await lockIn(bots);
  await expect(strip(zed)).toHaveText(/Last guess \+0, \d+% off 4$/);
});

test("the host replaces the link, lets only it watch, holds a guess open and removes a watcher", async ({
  newPhone,
  server,
}) => {
  const bots = await botRoom(server, 2, PARTY);
  const [host] = bots;
  const [ana, byCode] = [await newPhone("Ana", STILL), await newPhone("By code", STILL)];
  await takeSeat(ana, host);
  await byCode.watch(host.code);
  const zed = await openLink(newPhone, "Zed", host);
  await ana.press("Menu");
  await ana.press("Watch link");
  await sees(ana, "2 watching");
  await expect(ana.page.getByAltText("QR code to watch")).not.toHaveJSProperty("naturalWidth", 0);
  const link = ana.page.locator(".link-card .link");
  await expect(link).toHaveText(zed.page.url());
  await inspect(ana, "watch-sheet");

  await flip(ana, "Only this link can watch");
  await sees(byCode, "ask the host for its watch link");
  await expect(byCode.button("Just watch")).toBeHidden();
  await ana.pressTwice("Replace the link");
  await expect(zed.heading).toHaveText("You can’t watch through this link");
  await inspect(zed, "watch-replaced");
  await zed.page.reload();
  await expect(zed.heading).toHaveText("You can’t watch through this link");
  await zed.page.goto("./");
  await zed.field("Room code").fill(await link.innerText());
  await zed.press("Join");
  await giveName(zed);

  await ana.page.getByRole("radio", { name: "10 s" }).click();
  await host.until((state) => state.holdSeconds === 10);
  await make(host, { type: "start" });
  const target = await toGuess(bots);
  await lockIn(bots);
  await expect(zed.heading).toHaveText("Last guesses from the audience");
  await guess(zed, target);
  await expect(zed.page.getByRole("timer")).toBeVisible();
  await expect(ana.page.getByText(/Short of players|is away/)).toHaveCount(0);
  await inspect(zed, "watch-held");
  await sees(zed, "Your own guess scores 4!");

  await expect(ana.page.locator(".best-watchers li")).toContainText(["Zed"]);
  await inspect(ana, "watch-sheet-best");
  await ana.pressTwice("Remove");
  await expect(zed.heading).toHaveText("You can’t watch through this link");
  await expect(ana.page.locator(".best-watchers")).toBeHidden();
});

test("the crowd plays beside the players, and the best five are on the TV, in the results and in the image", async ({
  newPhone,
  server,
}) => {
  const bots = await botRoom(server, 5, { mode: "rivals", cluesEach: 1, ...ONE_CARD });
  const [host] = bots;
  const names = [
    "Wolfeschlegelsteinhausen",
    "",
    "عبد الرحمن الهاشمي",
    "Quinn",
    "Maximiliana Featherstone",
    "Far",
    "Farther",
  ];
  const watchers = await Promise.all(
    names.map((name, i) => Watcher.open(server, host.state.watchCode, `key-${i}`, name)),
  );
  const [ana, tv] = [await newPhone("Ana", STILL), await newPhone("TV", { ...TV, reducedMotion: "no-preference" })];
  await takeSeat(ana, bots[4]);
  await tv.page.goto(`./screen#${host.state.watchCode}`);
  await make(host, { type: "start" });
  const targets = await writeClues(bots);
  const row = tv.page.locator(".audience-row");
  const whileShut = await tv.page.evaluateHandle(() => {
    const totals = new Set<string>();
    new MutationObserver(() => {
      if (document.querySelector("h1")?.textContent !== "And the target is…") return;
      totals.add(document.querySelector(".audience-row b")?.textContent ?? "");
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return totals;
  });
  for (let round = 1; round <= 5; round++) {
    await whoCan(bots, "place");
    const target = targets.get(host.state.round.psychic);
    // All on one side of the target, so that the fourth is the median: 3 points.
    const side = target > 500 ? -1 : 1;
    const offs = [0, 5, 40, 45, 90, 200, 300];
    await Promise.all(watchers.map((watcher, i) => watcher.guess(host.state.round.number, target + side * offs[i])));
    if (round <= 2) await tv.reaches("guess");
    await rivalsRound(bots, targets);
    if (round <= 2) await expect(row.locator(".crowd-result b")).toHaveText(`${3 * round}`);
    if (round === 2) {
      expect(await whileShut.evaluate((totals) => [...totals]), "no total tells the result early").toEqual(["", "3"]);
      await expect(ana.page.locator(".crowd-result")).toHaveText("The crowd middle of 7 guesses +3 6");
      await expect(ana.page.locator(".crowd-needle .avatar")).toBeVisible();
      await expect(ana.page.locator(".standings [data-you=true]")).toBeInViewport({ ratio: 1 });
      await expect(row.locator("li b")).toHaveText(["8", "8", "6", "6", "4"]);
      await inspect(ana, "crowd-reveal", { fits: true });
      await inspectTv(tv, "tv-crowd-reveal");
    }
    await make(host, { type: "next" });
  }

  const best = names.slice(0, 5).map((name) => name || "A watcher");
  const ahead = host.state.ranking.filter(({ points }) => points >= 15).length;
  await tv.page.emulateMedia({ reducedMotion: "reduce" });
  for (const { page } of [ana, tv]) {
    await expect(page.locator(".final").first().locator("li").nth(ahead)).toContainText("The crowd 15 points");
    await expect(page.locator(".final").last().locator("bdi")).toHaveText(best);
  }
  await inspect(ana, "crowd-over");
  await inspectTv(tv, "tv-crowd-over");
  const image = await savedImage(ana, "image-crowd");
  for (const words of ["The crowd 15 points", ...best]) expect(image).toContain(squeezed(words));
});
