import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { newest } from "./newest";
import { Phone } from "./phone";
import { Server } from "./server";

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

export type NewPhone = (name: string, options?: BrowserContextOptions) => Promise<Phone>;

/** Each test gets its own server, and fails on a script error or a breach of the content policy. */
export const test = base.extend<{ server: Server; newPhone: NewPhone }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
    newest.clear();
  },
  newPhone: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (name, options) => {
      const context = await browser.newContext({ ...SMALL_PHONE, baseURL: server.url, locale: "en-GB", ...options });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(`${name}: ${error.stack}`));
      page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
      return new Phone(name, page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Opens a room with the first name as host, and joins the others by its link. */
export async function gather(newPhone: NewPhone, names: string[], options?: BrowserContextOptions) {
  const phones = await Promise.all(names.map((name) => newPhone(name, options)));
  const code = await phones[0].host();
  for (const phone of phones.slice(1)) await phone.join(code);
  return { phones, code };
}

/** Waits until every phone shows a phase, and sorts them by their part in the round. */
export async function rolesIn(phones: Phone[], phase: string) {
  for (const phone of phones) await phone.reaches(phase);
  const { round, players } = phones[0].state;
  const active = (phone: Phone) => players.find((player) => player.id === phone.state.you).team === round.team;
  const psychic = phones.find((phone) => phone.state.you === round.psychic) as Phone;
  return {
    psychic,
    guessers: phones.filter((phone) => phone !== psychic && active(phone)),
    bettors: phones.filter((phone) => !active(phone)),
  };
}
