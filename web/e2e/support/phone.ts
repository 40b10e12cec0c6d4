import { expect, type Page } from "@playwright/test";
import { patched } from "../../src/net/patch";
import { noteRevision } from "./newest";

/** One player's browser. It acts only as a person can, and keeps every frame that it was sent. */
export class Phone {
  readonly frames: string[] = [];

  constructor(
    readonly name: string,
    readonly page: Page,
  ) {
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => this.note(`${payload}`)));
  }

  /** Keeps a frame. A patch is kept as the state that it makes. */
  note(frame: string) {
    const isPatch = frame.startsWith('{"type":"patch"');
    this.frames.push(isPatch ? JSON.stringify(patched(this.state, JSON.parse(frame))) : frame);
    if (this.frames.at(-1).startsWith('{"type":"state"')) noteRevision(this.state);
  }

  /** The latest state that this browser was sent. */
  get state() {
    return JSON.parse(this.frames.findLast((frame) => frame.startsWith('{"type":"state"')) ?? "{}");
  }

  get dial() {
    return this.page.getByRole("slider");
  }

  get heading() {
    return this.page.getByRole("heading", { level: 1 });
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  async press(name: string | RegExp) {
    await this.unshielded();
    await this.button(name).click();
  }

  /** Waits until the page takes taps, or reloads. A click would wait too, but by trying again and again. */
  private async unshielded() {
    const wait = async () => {
      while (document.querySelector(".shield:not(.spot)")) await new Promise((later) => setTimeout(later, 20));
    };
    await this.page.evaluate(wait).catch(() => {});
  }

  /** Presses a button that asks for a second tap. */
  async pressTwice(name: string) {
    await this.press(name);
    await this.press(`${name}? Tap again`);
  }

  async reaches(phase: string) {
    await expect(this.page.locator(`[data-phase=${phase}]`), `${this.name} reaches ${phase}`).toBeVisible();
    await expect.poll(() => this.state.phase).toBe(phase);
  }

  async host() {
    await this.page.goto("./");
    await this.field("Your name").fill(this.name);
    await this.press("Start a game");
    await this.reaches("lobby");
    await expect(this.page.locator(".plan .main")).toBeVisible();
    return this.state.code as string;
  }

  async join(code: string) {
    await this.page.goto(`./${code}`);
    await this.field("Your name").fill(this.name);
    await this.press("Join");
    await expect.poll(() => this.state.you).toBeTruthy();
  }

  async watch(code: string) {
    await this.page.goto(`./${code}`);
    await this.press("Just watch");
    await expect.poll(() => this.state.code).toBe(code);
  }

  async choose(option = 0) {
    await this.unshielded();
    await this.page.locator(".option").nth(option).click();
  }

  async giveClue(text: string) {
    await this.field("Your clue").fill(text);
    await this.press("Send clue");
  }

  /** Drags the needle round to a position with a real touch. */
  async dragTo(pos: number, steps = 6) {
    await expect(this.dial).toHaveAttribute("aria-readonly", "false");
    await this.dial.scrollIntoViewIfNeeded();
    await expect(this.page.locator(".shield")).toHaveCount(0);
    const box = await this.dial.boundingBox();
    const from = Number(await this.dial.getAttribute("aria-valuenow"));
    const at = (step: number) => {
      const angle = ((from + ((pos - from) * step) / steps) / 1000) * Math.PI;
      const radius = box.width * 0.42;
      return [
        { x: box.x + box.width / 2 - Math.cos(angle) * radius, y: box.y + box.width / 2 - Math.sin(angle) * radius },
      ];
    };
    const touch = await this.page.context().newCDPSession(this.page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= steps; step++) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await touch.detach();
    await this.showsDialAt(pos);
  }

  /** A finger is accurate to a few units. */
  async showsDialAt(pos: number) {
    await expect
      .poll(async () => Math.abs(Number(await this.dial.getAttribute("aria-valuenow")) - pos))
      .toBeLessThan(5);
  }
}
