import { expect, LAPTOP, test } from "./support/fixtures";
import { framesWith, roster, STILL, sees, start, toGuess } from "./support/play";

const TV = { ...STILL, ...LAPTOP, viewport: { width: 1920, height: 1080 } };

test("a big screen opens a room, hides its code, and is sent no secret", async ({ newPhone }) => {
  const tv = await newPhone("TV", { ...STILL, ...LAPTOP });
  await tv.page.goto("./screen");
  await tv.press("Open a new room");
  await tv.reaches("lobby");
  await sees(tv, "The first to join is the host");
  const { code } = tv.state;
  const qr = tv.page.getByRole("img", { name: "QR code to join" });
  await expect.poll(() => qr.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  const phones = [await newPhone("Ana", STILL), await newPhone("Bo", STILL)];
  for (const phone of phones) await phone.join(code);
  await sees(tv, "Waiting for Ana to start");
  await expect(roster(tv)).toHaveText(["Ana", "Bo"]);

  await tv.press("Hide the room code");
  await expect(tv.page).toHaveURL(/\/screen$/);
  await tv.page.reload();
  await expect(tv.heading).toHaveText("The room code is hidden");
  await start(phones[0], "Party");
  const { guessers, target } = await toGuess(phones, "A llama");
  await guessers[0].dragTo(target);
  await tv.showsDialAt(target);
  await sees(tv, "A llama");
  await sees(tv, `Waiting for ${guessers[0].name}`);
  await expect(qr).toBeHidden();
  await expect(tv.page.locator("body")).not.toContainText(code);
  expect([...framesWith(tv, "target"), ...framesWith(tv, "options")]).toEqual([]);
  await guessers[0].press("Lock it in");
  await expect(tv.heading).toHaveText("Bullseye!");
});

test("a TV shows thirty players without scrolling", async ({ newPhone, server, request }) => {
  const tv = await newPhone("TV", TV);
  await tv.page.goto("./screen");
  await tv.press("Open a new room");
  await tv.reaches("lobby");
  for (let i = 0; i < 30; i++) {
    await expect(
      await request.post(`${server.url}/api/v1/rooms/${tv.state.code}/players`, { data: { name: "Ana" } }),
    ).toBeOK();
  }
  await expect(tv.page.locator(".roster li")).toHaveCount(30);
  await expect(tv.page.locator(".roster li").last()).toBeInViewport({ ratio: 1 });
  await expect(tv.page.locator(".link")).toBeInViewport({ ratio: 1 });
});
