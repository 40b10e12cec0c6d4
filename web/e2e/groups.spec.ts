import { Bot } from "./support/bot";
import { botRoom, dialRound, HARD_NAMES, make, rivalsGame } from "./support/bot-games";
import { takeSeat } from "./support/bots";
import { expect, LAPTOP, test } from "./support/fixtures";
import { inspect, TV } from "./support/inspect";
import { inspectTv, savedImage, squeezed } from "./support/overlap";
import { leaveClue, startOwnPace } from "./support/own-pace";
import type { Phone } from "./support/phone";
import { download, STILL, sees } from "./support/play";

const GROUP = "The Friday Afternoon Procrastinators 🍕";
const MANAGE = "Group name, standings and games";

function rooms({ page }: Phone) {
  return page.getByRole("navigation", { name: "My rooms" }).getByRole("link");
}

function heldCodes({ page }: Phone) {
  return page.evaluate(() => JSON.parse(localStorage["wavelength.seats"]).map((seat) => seat.code));
}

async function holdSeats({ page }: Phone, tickets: object[]) {
  await page.goto("./how-to-play");
  await page.evaluate((seats) => localStorage.setItem("wavelength.seats", JSON.stringify(seats)), tickets);
}

test("the home page lists my rooms, and says where clues wait", async ({ newPhone, server }) => {
  const friend = await Bot.host(server, "Bo", { mode: "ownPace", clueRules: "off" });
  await make(friend, { type: "nameGroup", name: GROUP });
  const weekly = await Bot.join(server, friend.code, "Ana");
  for (const name of ["Chidi", "Dee"]) await Bot.join(server, friend.code, name);
  const parties = await Promise.all(Array.from({ length: 11 }, () => Bot.host(server, "Ana")));
  const ana = await newPhone("Ana", STILL);
  await ana.page.clock.install();
  await holdSeats(ana, [{ code: "BCDFGHJ", token: "gone" }, ...parties.map((bot) => bot.ticket), weekly.ticket]);
  const newest = await ana.host();
  await ana.page.goto("./");
  await expect(ana.button("All my rooms (13)")).toBeVisible();
  await expect(rooms(ana)).toContainText([newest, parties[0].code]);

  await make(friend, { type: "start" });
  for (const text of ["A llama", "Soup"]) {
    const desk = friend.state.desk.id;
    await make(friend, { type: "pickCard", desk, option: 0 });
    await make(friend, { type: "write", desk, text });
  }
  parties[0].send({ type: "deleteRoom", id: "delete" });
  await expect.poll(async () => (await fetch(`${server.url}/api/v1/rooms/${parties[0].code}`)).status).toBe(404);
  await ana.page.clock.fastForward(10_000);
  await expect(rooms(ana)).toContainText([newest, parties[1].code, "Your turn (2)"]);
  await expect(rooms(ana).last()).toContainText(`${GROUP} Own pace · Bo, Chidi`);
  await expect(ana.page).toHaveTitle("Your turn (2) · Wavelength");
  await inspect(ana, "group-home");
  await ana.press("All my rooms (12)");
  await expect(rooms(ana)).toHaveCount(12);

  await rooms(ana).last().click();
  await expect(ana.page).toHaveTitle(`Your turn (2) · ${GROUP}`);
  expect((await heldCodes(ana))[0]).toBe(friend.code);
  await make(friend, { type: "end" });
  await expect(ana.page).toHaveTitle("Wavelength");
});

test("a seat link seats one more device once, and its secret is in no request or address", async ({
  newPhone,
  server,
}) => {
  const [ana, laptop, late] = await Promise.all([
    newPhone("Ana", STILL),
    newPhone("Laptop", { ...STILL, ...LAPTOP }),
    newPhone("Late", STILL),
  ]);
  const requested: string[] = [];
  for (const { page } of [ana, laptop, late]) page.on("request", (request) => requested.push(request.url()));
  await ana.page.clock.install();
  const code = await ana.host();
  await ana.press("Menu");
  await expect(ana.button(MANAGE)).toBeVisible();
  await sees(ana, "This room is kept for 7 days");
  await ana.press("My seat on another device");
  await sees(ana, /Works once · [45]:\d\d left/);
  const shownLink = () => ana.page.locator(".link-card .link").innerText();
  const link = await shownLink();
  await expect(ana.page.getByAltText("QR code for your seat")).not.toHaveJSProperty("naturalWidth", 0);
  await inspect(ana, "group-seat-link");

  await laptop.page.goto(link);
  await laptop.reaches("lobby");
  expect(laptop.state.you).toBe(ana.state.you);
  await expect(laptop.page).toHaveURL(`${server.url}/${code}`);

  await late.page.goto(link);
  await sees(late, "That link has been used or has expired.");
  await expect(late.page).toHaveURL(`${server.url}/${code}`);
  await inspect(late, "group-link-used");
  await late.press("Join the usual way");
  await late.field("Your name").fill("Bo");
  await late.press("Join");
  await late.reaches("lobby");

  await ana.page.clock.fastForward("05:01");
  await sees(ana, "This link has expired.");
  await ana.press("Make a new link");
  const second = await shownLink();
  // This device has a seat already, and the room's page open.
  await late.page.goto(second);
  await sees(late, "On this device you already play as Bo.");
  await expect(late.page).toHaveURL(`${server.url}/${code}`);
  await late.press("Take the link’s seat instead");
  await expect.poll(() => late.state.you).toBe(ana.state.you);
  for (const used of [link, second]) expect(requested.join() + server.log).not.toContain(used.split("#seat=")[1]);
});

test("a code of seven letters can be typed, and its tiles fit", async ({ newPhone, server }) => {
  const ana = await newPhone("Ana", STILL);
  await ana.page.goto("./");
  await ana.field("Room code").fill("wmwmwmw");
  await ana.press("Join");
  await sees(ana, "There is no room with that code.");
  await ana.page.goto("./wmwmwmw");
  await expect(ana.page.locator(".room-code span")).toHaveText([..."WMWMWMW"]);
  await inspect(ana, "group-long-code");

  // A server gives such a code only when it holds millions of rooms, so the TV's tiles are rewritten.
  const host = await Bot.host(server, "Bo", { mode: "ownPace" });
  const tv = await newPhone("TV", TV);
  await tv.page.goto(`./screen#${host.code}`);
  for (const phase of ["lobby", "open"]) {
    if (phase === "open") await make(host, { type: "start" });
    await tv.reaches(phase);
    await tv.page.locator(".room-code").evaluate((tiles) => {
      tiles.innerHTML = "<span>W</span>".repeat(7);
    });
    await inspectTv(tv, `tv-long-code-${phase}`);
  }
});

test("standings follow each game on phones and the TV, and past games keep their recap, image and CSV", async ({
  newPhone,
  server,
}) => {
  const bots = await botRoom(server, 5, { mode: "rivals", cluesEach: 1, lockIn: "any" });
  const [host] = bots;
  await make(host, { type: "nameGroup", name: GROUP });
  const [ana, tv] = [await newPhone("Ana", STILL), await newPhone("TV", TV)];
  await takeSeat(ana, bots[4]);
  await tv.page.goto(`./screen#${host.code}`);
  await rivalsGame(bots);
  const [winner] = host.state.ranking;
  await expect(ana.page.locator(".season tbody tr")).toHaveCount(5);
  await expect(ana.page.locator(".season tbody tr").first()).toContainText(winner.name);
  await expect(tv.page.getByRole("img", { name: `${winner.name}: 1 win` })).toBeVisible();
  await inspect(ana, "group-over");
  await inspectTv(tv, "tv-group-over");

  await make(host, { type: "lobby" });
  await expect(tv.page.locator(".season tbody tr")).toHaveCount(5);
  await inspectTv(tv, "tv-group-lobby");
  await make(host, { type: "settings", settings: { mode: "party", writing: "inTurn" } });
  await make(host, { type: "start" });
  await dialRound(bots, "A teapot", 0);
  await make(host, { type: "end" });
  await make(host, { type: "start" });
  await server.stop();
  await server.start();

  await ana.page.reload();
  await ana.press("Menu");
  await ana.press(/^(Standings and past games|Group name)/);
  await expect(ana.page.locator(".past-games li")).toHaveText([/^Game 2: Party/, /^Game 1: Rivals/]);
  await inspect(ana, "group-sheet");
  await ana.press(/^Game 1/);
  const past = ana.page.getByRole("dialog", { name: "Game 1: Rivals" });
  await expect(past.getByRole("heading", { level: 1 })).toContainText(winner.name);
  await expect(past.locator(".past")).toHaveCount(5);
  await inspect(ana, "group-past-game");
  const image = await savedImage(ana, "image-past-game");
  for (const words of [GROUP, ...HARD_NAMES.slice(0, 5)]) expect(image).toContain(squeezed(words));
  const { buffer } = await download(ana, "Download CSV");
  expect(buffer.toString("utf16le").trim().split("\r\n")).toHaveLength(1 + 5 * 4);
  await ana.page.goBack();
  await ana.press(/^Game 2/);
  await expect(ana.page.locator(".past")).toHaveText([/A teapot/]);
});

test("a rematch leaves the results with a guest who is reading them, and takes the others along", async ({
  newPhone,
  server,
}) => {
  const bots = await botRoom(server, 3, { mode: "party", lockIn: "any" });
  const [reader, idle] = [await newPhone("Reader", STILL), await newPhone("Idle", STILL)];
  await takeSeat(reader, bots[1]);
  await takeSeat(idle, bots[2]);
  await make(bots[0], { type: "start" });
  await dialRound(bots, "A teapot", 0);
  await make(bots[0], { type: "end" });
  await reader.page.locator(".past").click();

  await make(bots[0], { type: "start" });
  await idle.reaches("choose");
  await sees(reader, /A new game has started|The new game is waiting for you/);
  await expect(reader.page.getByText(/^Waiting for/)).toBeHidden();
  expect(await savedImage(reader, "image-kept")).toContain("Ateapot");
  await inspect(reader, "group-moved-on");
  await reader.press("Join them");
  await reader.reaches("choose");
});

test("a second game of Own pace numbers its clues from 1, in the overview and in the recap", async ({
  newPhone,
  server,
}) => {
  const { host } = await startOwnPace(server, 2);
  await make(host, { type: "end" });
  await make(host, { type: "start" });
  await leaveClue(host);
  const bo = await Bot.join(server, host.code, "Bo");
  await make(bo, { type: "place", pos: 500 });
  const cy = await newPhone("Cy", STILL);
  await takeSeat(cy, host);
  await expect(cy.page.locator(".overview .byline")).toHaveText([/^ ?1\. /]);
  await make(host, { type: "end" });
  await expect(cy.page.locator(".over .byline")).toHaveText([/^ ?1\. /]);
});
