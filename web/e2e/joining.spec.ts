import { Bot } from "./support/bot";
import { expect, gather, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Phone } from "./support/phone";
import { roster, STILL, sees } from "./support/play";

const OFFER = "Bo is already in this room. Is that you?";
const REQUEST = "Another device asks for Bo’s seat.";

function hasSeat(phone: Phone, id: string) {
  return expect.poll(() => phone.state.you, `${phone.name} has seat ${id}`).toBe(id);
}

async function enterName(phone: Phone, name: string) {
  await phone.field("Your name").fill(name);
  await phone.field("Your name").press("Enter");
}

test("Home shows a round, and offers a seat to its name while a namesake can still join", async ({
  newPhone,
  server,
}) => {
  const bo = await Bot.host(server, "Bo");
  const phone = await newPhone("Another Bo", STILL);
  await phone.page.goto("./");
  await expect(phone.page.locator(".example")).toContainText(/A bowl of soup.*Cold.*Hot/);
  for (const name of ["Start a game", "Join"]) await expect(phone.button(name)).toBeInViewport({ ratio: 1 });
  await inspect(phone, "home");

  await phone.field("Your name").fill("bo ");
  await phone.field("Room code").fill(bo.code.toLowerCase());
  await phone.press("Join");
  await sees(phone, OFFER);
  await inspect(phone, "seat-offer");
  expect(bo.state.players).toHaveLength(1);
  await phone.press("No, I’m another Bo");
  await expect(roster(phone)).toHaveText(["Bo", /^bo\W+2/]);
});

test("the door shows by itself who is inside, and whether it is locked", async ({ newPhone, server }) => {
  const ana = await Bot.host(server, "Ana");
  const dee = await newPhone("Dee", STILL);
  await dee.page.goto(`./${ana.code}`);
  await sees(dee, "Play Wavelength with Ana.");
  await Bot.join(server, ana.code, "Bo");
  await sees(dee, "Play Wavelength with Ana and Bo.");
  await inspect(dee, "join");
  await ana.act({ type: "lock", on: true });
  await sees(dee, "This room is closed to new players.");
  await expect(dee.button("Join")).toBeHidden();
  await ana.act({ type: "lock", on: false });
  await enterName(dee, "Dee");
  await expect(roster(dee)).toHaveText(["Ana", "Dee", "Bo"]);
});

test("a browser that stores nothing gets its seat back after a reload", async ({ newPhone, server }) => {
  const ana = await Bot.host(server, "Ana");
  const bo = await newPhone("Bo", STILL);
  await bo.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await bo.join(ana.code);
  const seat = bo.state.you;
  await bo.page.reload();
  await enterName(bo, "Bo");
  await bo.press("Take back Bo’s seat");
  await sees(bo, "Bo’s seat still counts as in use.");
  await ana.until((state) => state.claims);
  await sees(bo, "Waiting for the host to give you Bo’s seat…");
  await ana.act({ type: "approve", claim: ana.state.claims[0].id });
  await hasSeat(bo, seat);
  await expect(roster(bo)).toHaveText(["Ana", "Bo"]);
});

test("a seat request reaches the host over a sheet, can be withdrawn, and says how it ended", async ({ newPhone }) => {
  const {
    phones: [ana, bo],
    code,
  } = await gather(newPhone, ["Ana", "Bo"], STILL);
  const seat = bo.state.you;
  const tablet = await newPhone("Bo’s tablet", STILL);
  const goAway = async () => {
    await bo.page.goto("about:blank");
    await expect(ana.page.getByRole("img", { name: "away" })).toBeVisible();
  };
  await goAway();
  await tablet.page.goto(`./${code}`);
  await tablet.page.getByText("Already in this game on another device?").click();
  await tablet.press("I’m Bo");
  await sees(ana, REQUEST);
  await inspect(ana, "seat-request");
  await inspect(tablet, "seat-waiting");
  await tablet.press("Withdraw the request");
  await expect(ana.page.getByText(REQUEST)).toBeHidden();
  await expect(tablet.page.locator(".notice.bad")).toBeHidden();

  await ana.press("Menu");
  await enterName(tablet, "Bo");
  await tablet.press("Take back Bo’s seat");
  await ana.press("Refuse");
  await sees(tablet, "The host said no.");
  await ana.press("Close");

  await tablet.press("Take back Bo’s seat");
  await sees(ana, REQUEST);
  await bo.page.goto(`./${code}`);
  await expect(tablet.page.locator(".notice.bad")).toContainText(/back/);
  await expect(ana.page.getByText(REQUEST)).toBeHidden();

  await tablet.press("Take back Bo’s seat");
  await goAway();
  await ana.press("Allow");
  await hasSeat(tablet, seat);
  await expect(roster(ana)).toHaveText(["Ana", "Bo"]);
});

test("Leave works offline, and does not take effect later", async ({ newPhone, server }) => {
  const ana = await Bot.host(server, "Ana");
  const bo = await newPhone("Bo", STILL);
  await bo.join(ana.code);
  const comeBack = async () => {
    await expect(bo.page).toHaveURL(`${server.url}/`);
    await expect(roster(bo)).toHaveCount(0);
    await server.start();
    await bo.page.getByRole("link", { name: ana.code }).click();
    await expect(roster(bo)).toHaveText(["Ana", "Bo"]);
  };
  await server.stop();
  await expect(bo.button("Leave")).toBeVisible();
  await inspect(bo, "offline");
  await bo.press("Leave");
  await comeBack();

  await bo.press("Menu");
  await expect(bo.button("Leave the room")).toBeVisible();
  await server.stop();
  await bo.pressTwice("Leave the room");
  await sees(bo, "your seat may still be there");
  await comeBack();
});

test("a lone host who changes device does not wait for herself", async ({ newPhone, server }) => {
  const old = await Bot.host(server, "Ana");
  old.close();
  const ana = await newPhone("Ana", STILL);
  await ana.page.goto(`./${old.code}`);
  await enterName(ana, "Ana");
  await ana.press("Take back Ana’s seat");
  await hasSeat(ana, old.id);
  await expect(ana.button("Invite friends")).toBeVisible();
});

test("on one device a removed name comes back, Back asks first, and leaving says that it ends the game", async ({
  newPhone,
}) => {
  const table = await newPhone("Table", STILL);
  await table.page.goto("./one-device");
  for (const name of ["Ana", "Bo", "Chidi"]) {
    await table.field("A player’s name").fill(name);
    await table.press("Add");
  }
  const names = table.page.locator(".rows bdi");
  await table.button("Remove Ana").dblclick({ delay: 90 });
  await expect(names).toHaveText(["Bo", "Chidi"]);
  await table.press("Undo");
  await expect(names).toHaveText(["Ana", "Bo", "Chidi"]);
  await table.press("That’s everyone");
  await table.reaches("lobby");
  await inspect(table, "lobby-one-device");

  await table.page.goBack();
  await sees(table, "leaving ends the game for all of you");
  await inspect(table, "leave-one-device");
  await table.press("Keep the game for later");
  await table.page.locator(".my-rooms a").click();
  await expect(roster(table)).toHaveCount(3);
  await table.press("Menu");
  await table.press("Leave the room");
  await table.press("End the game and leave");
  await expect(table.button("Start a game")).toBeVisible();
  await expect(table.page.locator(".my-rooms a")).toBeHidden();
});
