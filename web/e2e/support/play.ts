import { readFileSync } from "node:fs";
import { expect, gather, type NewPhone, rolesIn } from "./fixtures";
import type { Phone } from "./phone";

export const STILL = { reducedMotion: "reduce" } as const;
export const FOUR = ["Ana", "Bo", "Chidi", "Dee"];

export function sees(phone: Phone, text: string | RegExp) {
  return expect(phone.page.getByText(text).first(), `${phone.name} sees ${text}`).toBeVisible();
}

export function score(phone: Phone, team: string) {
  return phone.page.locator(`[data-score=${team}] b`);
}

export function roster(phone: Phone, team = "") {
  return phone.page.locator(`.roster ${team && `.${team}`} bdi`);
}

export function framesWith(phone: Phone, field: string) {
  return phone.frames.filter((frame) => frame.includes(`"${field}":`));
}

export function farFrom(target: number) {
  return target > 500 ? 100 : 900;
}

export async function setOption(host: Phone, name: string) {
  await host.press("Settings");
  await host.page.getByRole("radio", { name, exact: true }).check();
  await host.press("Close");
}

export async function flip(phone: Phone, name: string) {
  const control = phone.page.getByRole("switch", { name });
  const was = await control.getAttribute("aria-checked");
  await control.click();
  await expect(control).not.toHaveAttribute("aria-checked", was);
}

type Writing = "inTurn" | "atOnce";

/** Picks a mode, and then the way of writing that it has by default in the protocol, unless another is given. */
export async function pickMode(host: Phone, mode: string, writing: Writing = mode === "Rivals" ? "atOnce" : "inTurn") {
  await host.press(/^Change the mode/);
  await host.press(new RegExp(`^${mode}`));
  await expect(host.button(/^Change the mode/)).toContainText(mode);
  const atOnce = host.page.getByRole("switch", { name: "Everyone writes at once" });
  if ((await atOnce.count()) && (await atOnce.isChecked()) !== (writing === "atOnce")) await atOnce.click();
}

export async function start(host: Phone, mode: string, writing?: Writing) {
  await pickMode(host, mode, writing);
  await host.press(`Start ${mode}`);
}

export async function startTimer(phone: Phone, seconds: number) {
  await phone.press("Start a timer");
  await phone.press(`${seconds} s`);
}

export async function endGame(host: Phone) {
  await host.press("Menu");
  await host.pressTwice("End the game");
  await host.reaches("over");
}

/** Has the psychic pick a card. The target is read from what their own phone was sent. */
export async function toClue(phones: Phone[]) {
  await (await rolesIn(phones, "choose")).psychic.choose();
  const roles = await rolesIn(phones, "clue");
  return { ...roles, target: roles.psychic.state.round.target as number };
}

export async function toGuess(phones: Phone[], clue?: string) {
  const roles = await toClue(phones);
  await (clue ? roles.psychic.giveClue(clue) : roles.psychic.press("I said it aloud"));
  await rolesIn(phones, "guess");
  return roles;
}

/** Plays a round without a bet, up to its reveal. */
export async function playRound(phones: Phone[], aim: (target: number) => number, clue?: string) {
  const roles = await toGuess(phones, clue);
  await roles.guessers[0].dragTo(aim(roles.target), 2);
  await roles.guessers[0].press("Lock it in");
  await rolesIn(phones, "reveal");
  return roles;
}

/** The smallest game there is: two phones playing Party. */
export async function partyOfTwo(newPhone: NewPhone) {
  const room = await gather(newPhone, ["Ana", "Bo"], STILL);
  await start(room.phones[0], "Party");
  return room;
}

export async function download(phone: Phone, button: string) {
  const [file] = await Promise.all([phone.page.waitForEvent("download"), phone.press(button)]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

/** Leaves the room's own single card as the only one in play. */
export async function playOnly(host: Phone, left: string, right: string) {
  await host.press("Cards");
  await host.field("Left end").fill(left);
  await host.field("Right end").fill(right);
  await host.press("Add");
  await flip(host, "Play only these cards");
  await host.press("Close");
}
