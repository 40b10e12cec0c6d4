import { Bot } from "./support/bot";
import { expect, gather } from "./support/fixtures";
import { test } from "./support/network";
import { endGame, partyOfTwo, playRound, roster, STILL, score, sees, start, toClue, toGuess } from "./support/play";

test("a reload keeps the seat and a half-typed clue", async ({ newPhone }) => {
  const { phones } = await partyOfTwo(newPhone);
  const { psychic, guessers } = await toClue(phones);
  await psychic.field("Your clue").pressSequentially("A llama in");
  await psychic.page.reload();
  await expect(psychic.field("Your clue")).toHaveValue("A llama in");
  await psychic.press("Send clue");
  await sees(guessers[0], `${psychic.name}’s clue`);
  expect(guessers[0].state.players).toHaveLength(2);
});

test("after kill -9 the phones reconnect by themselves, and a move made meanwhile counts", async ({
  newPhone,
  server,
}) => {
  const { phones } = await partyOfTwo(newPhone);
  const { guessers, target } = await toGuess(phones, "A llama");
  await server.stop("SIGKILL");
  for (const phone of phones) await sees(phone, "Connection lost. Reconnecting…");
  await guessers[0].dragTo(target);
  await guessers[0].press("Lock it in");
  await sees(guessers[0], "Your move will be sent when you’re back.");
  await server.start();
  for (const phone of phones) {
    await expect(phone.heading).toHaveText("Bullseye!");
    await expect(score(phone, "group")).toHaveText("4");
    await sees(phone, "A llama");
  }
});

for (const event of ["online", "visibilitychange"]) {
  test(`a page reconnects at once on ${event}`, async ({ newPhone, server }) => {
    const ana = await newPhone("Ana", STILL);
    await ana.page.clock.install();
    await ana.host();
    await server.stop();
    await sees(ana, "Connection lost.");
    // With its timers stopped, as in a pocket, only the event can bring the page back.
    await ana.page.clock.pauseAt(Date.now() + 600_000);
    await server.start();
    await ana.page.evaluate((name) => document.dispatchEvent(new Event(name, { bubbles: true })), event);
    await expect(ana.page.getByText("Connection lost.")).toBeHidden();
    await expect(roster(ana)).toHaveText(["Ana"]);
  });
}

test("a silent socket is noticed, and an action whose answer it lost is applied once", async ({ newPhone, relay }) => {
  const {
    phones: [ana],
    code,
  } = await gather(newPhone, ["Ana"], STILL);
  const bo = await newPhone("Bo", { ...STILL, baseURL: relay.url });
  await bo.join(code);
  for (const phone of [ana, bo]) await phone.press("Chat and reactions");
  await bo.field("Say something").fill("Entering a tunnel");
  relay.lose("answers");
  await bo.press("Send");
  await expect(ana.page.getByRole("log")).toContainText("Entering a tunnel");
  await sees(bo, "Reconnecting…");
  relay.lose("nothing");
  await expect(bo.field("Say something")).toHaveValue("");
  for (const phone of [ana, bo])
    await expect(phone.page.getByRole("log").locator("p")).toHaveText(["Bo Entering a tunnel"]);
});

test("an action that the game has left behind is reported", async ({ newPhone, relay }) => {
  const {
    phones: [ana],
    code,
  } = await gather(newPhone, ["Ana"], STILL);
  const bo = await newPhone("Bo", { ...STILL, baseURL: relay.url });
  await bo.join(code);
  await start(ana, "Party");
  await playRound([ana, bo], (target) => target);
  relay.lose("everything");
  await bo.press("Next round");
  await endGame(ana);
  await sees(bo, "Your move will be sent when you’re back.");
  relay.lose("nothing");
  await sees(bo, "Your last move did not count.");
  await expect(bo.heading).toHaveText("4 points together!");
});

test("a proxy that rewrites Host is named, at the door and in a room", async ({ newPhone, reverseProxy }) => {
  const ana = await newPhone("Ana", { ...STILL, baseURL: reverseProxy.url });
  await ana.host();
  reverseProxy.rewritesHost = true;
  await ana.page.reload();
  await sees(ana, "proxy_set_header Host");
  await ana.page.goto("./");
  await ana.press("Start a game");
  await sees(ana, "proxy_set_header Host");
});

test("the page works under a sub-path", async ({ newPhone, server }) => {
  const baseURL = `${server.url}/games/wavelength/`;
  await server.stop();
  await server.start("--public-url", baseURL);
  const { phones, code } = await gather(newPhone, ["Ana", "Bo"], { ...STILL, baseURL });
  const [ana] = phones;
  const strays: string[] = [];
  ana.page.on("response", (response) => {
    if (!response.url().startsWith(baseURL) || response.status() >= 400) strays.push(response.url());
  });
  await ana.page.reload();
  await sees(ana, baseURL + code);
  await start(ana, "Party");
  await playRound(phones, (target) => target, "A llama");
  await endGame(ana);
  await expect(ana.page.locator(".past")).toContainText("A llama");
  expect(strays).toEqual([]);
});

test("a page that finds a newer build reloads, and only once", async ({ newPhone, reverseProxy }) => {
  let loads = 0;
  reverseProxy.editPage = (html) => {
    loads++;
    return html.replace(/(name="build" content=")[^"]*/, "$1older");
  };
  const ana = await newPhone("Ana", { ...STILL, baseURL: reverseProxy.url });
  await ana.host();
  await expect.poll(() => loads).toBe(2);
  await expect.poll(() => ana.frames.filter((frame) => frame.includes('"pong"')).length).toBeGreaterThan(2);
  await expect(roster(ana)).toHaveText(["Ana"]);
  expect(loads).toBe(2);
});

test("a clue sent into a dead socket arrives after a reload", async ({ newPhone, relay }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], { ...STILL, baseURL: relay.url });
  await start(phones[0], "Party");
  const { psychic, guessers } = await toClue(phones);
  relay.lose("everything");
  await psychic.giveClue("A llama");
  await sees(psychic, "Your move will be sent when you’re back.");
  await psychic.page.goto("about:blank");
  relay.lose("nothing");
  await psychic.page.goBack();
  await sees(guessers[0], "A llama");
});

test("a drag and a lock-in swallowed by a dead socket both arrive on the next one", async ({ newPhone, relay }) => {
  const { phones } = await gather(newPhone, ["Ana", "Bo"], { ...STILL, baseURL: relay.url });
  await start(phones[0], "Party");
  const { psychic, guessers } = await toGuess(phones);
  relay.lose("everything");
  await guessers[0].dragTo(820);
  await guessers[0].press("Lock it in");
  await sees(guessers[0], "Your move will be sent when you’re back.");
  relay.lose("nothing");
  await psychic.reaches("reveal");
  await psychic.showsDialAt(820);
});

test("a drag made offline is not sent over a teammate's newer one", async ({ newPhone, relay, server }) => {
  const ana = await Bot.host(server, "Ana", { mode: "coop" });
  const bo = await newPhone("Bo", { ...STILL, baseURL: relay.url });
  await bo.join(ana.code);
  const cy = await Bot.join(server, ana.code, "Cy");
  await ana.act({ type: "start" });
  while (ana.state.round.psychic !== ana.id) await ana.act({ type: "pass" });
  await ana.act({ type: "choose", option: 0 });
  await ana.act({ type: "clue", spoken: true });
  await Promise.all([bo.reaches("guess"), cy.reaches("guess"), expect(bo.dial).toBeVisible()]);
  relay.lose("everything");
  await bo.dragTo(820);
  cy.send({ type: "dial", pos: 200 });
  await cy.act({ type: "confirm", pos: 200 });
  await sees(bo, "Connection lost.");
  relay.lose("nothing");
  await bo.showsDialAt(200);
  await bo.press("Lock it in");
  await ana.reaches("reveal");
  expect(ana.state.round.dial).toBe(200);
});
