import { expect } from "@playwright/test";
import type { Engine } from "./engines";

/** Runs in the page. Gives an element's box once a press in its middle would reach it. */
function pressableBox([selector, text]: string[]) {
  const element = [...document.querySelectorAll(selector)].find((it) => it.textContent.trim().startsWith(text));
  if (!element || element.matches("[aria-disabled=true], [aria-readonly=true]")) return null;
  const ends = (animation: Animation) => animation.effect.getComputedTiming().endTime < 2000;
  if (document.getAnimations().some((animation) => animation.playState === "running" && ends(animation))) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const reached = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return reached && !document.querySelector(".shield") ? { x, y, width, height } : null;
}

/** A player's hand on an Engine. It presses only what is uncovered and standing still. */
export class Hand {
  constructor(private readonly engine: Engine) {}

  async find(selector: string, text = "") {
    let box: ReturnType<typeof pressableBox>;
    const look = async () => {
      box = await this.engine.evaluate(pressableBox, [selector, text]);
      return box;
    };
    await expect.poll(look, { message: `${selector} ${text} can be pressed`, intervals: [50] }).toBeTruthy();
    return box;
  }

  async press(selector: string, text?: string) {
    const { x, y, width, height } = await this.find(selector, text);
    await this.engine.press([{ x: x + width / 2, y: y + height / 2 }]);
  }

  async write(selector: string, text: string) {
    await this.press(selector);
    await this.engine.type(text);
    const typed = () => this.engine.evaluate(() => (document.activeElement as HTMLInputElement).value);
    await expect.poll(typed).toContain(text);
  }

  /** Drags the needle from the top of the dial round to a position. */
  async dragTo(pos: number) {
    const { x, y, width } = await this.find("[role=slider]");
    const points = [0, 1, 2, 3].map((step) => {
      const angle = ((500 + ((pos - 500) * step) / 3) / 1000) * Math.PI;
      return { x: x + width * (0.5 - Math.cos(angle) * 0.42), y: y + width * (0.5 - Math.sin(angle) * 0.42) };
    });
    await this.engine.press(points);
  }
}
