import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Phone } from "./phone";
import { download } from "./play";

interface Box {
  text: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Lists the boxes that leave an area, and the pairs that cover each other. */
function clashes(boxes: Box[], width: number, height: number) {
  const outside = boxes.filter(
    (box) => box.left < -1 || box.top < -1 || box.right > width + 1 || box.bottom > height + 1,
  );
  const covers = (a: Box, b: Box) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const pairs = boxes.flatMap((a, i) =>
    boxes.slice(i + 1).flatMap((b) => (covers(a, b) ? `${a.text} covers ${b.text}` : [])),
  );
  return [...outside.map((box) => `${box.text} is outside`), ...pairs].slice(0, 8);
}

/** The boxes of every line of text, face, dial and image on the page. What is drawn on a dial belongs to the dial. */
function pageBoxes(): Box[] {
  const skipped = "svg *, .dial-surface *, .visually-hidden, option";
  const boxes = [...document.querySelectorAll(".avatar, .meter, .past > svg, img, .tools > *")]
    .filter((element) => !element.matches(skipped) && element.checkVisibility())
    .map((element) => ({ ...element.getBoundingClientRect().toJSON(), text: element.outerHTML.slice(0, 30) }));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, textContent: text } = texts.currentNode;
    const style = getComputedStyle(parent);
    if (!text.trim() || parent.closest(skipped) || style.color === "rgba(0, 0, 0, 0)") continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const clip = style.overflow === "hidden" ? parent.getBoundingClientRect() : { left: -1e6, right: 1e6 };
    // Text with an ellipsis reports its one line twice.
    const lines = style.textOverflow === "ellipsis" ? [range.getBoundingClientRect()] : range.getClientRects();
    for (const { left, right, top, bottom, height } of lines) {
      // A line's box is taller than its letters.
      const [from, to] = [Math.max(left, clip.left), Math.min(right, clip.right)];
      boxes.push({ text, left: from, right: to, top: top + height / 4, bottom: bottom - height / 4 });
    }
  }
  return boxes;
}

/** Checks that the big screen shows everything without scrolling, and that nothing on it covers anything else. */
export async function inspectTv({ page }: Phone, name: string) {
  const { width, height } = page.viewportSize();
  await page.evaluate(() => document.fonts.ready);
  const found = async () => [
    ...clashes(await page.evaluate(pageBoxes), width, height),
    ...((await page.evaluate(() => document.documentElement.scrollHeight)) > height ? ["the page scrolls"] : []),
  ];
  await expect.configure({ soft: true }).poll(found, { message: name, timeout: 5000 }).toEqual([]);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

/** Saves the results' image, checks its size and that no text is cut or covered, and returns that text without spaces. */
export async function savedImage(phone: Phone, name: string) {
  const written = await phone.page.evaluateHandle(() => {
    const boxes: Box[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const ink = this.measureText(text);
      const at = (dx: number, dy: number) => this.getTransform().transformPoint({ x: x + dx, y: y + dy });
      const from = at(-ink.actualBoundingBoxLeft, -ink.actualBoundingBoxAscent);
      const to = at(ink.actualBoundingBoxRight, ink.actualBoundingBoxDescent);
      boxes.push({ text, left: from.x, top: from.y, right: to.x, bottom: to.y });
      fillText.call(this, text, x, y);
    };
    return boxes;
  });
  const { buffer } = await download(phone, "Save as image");
  if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, buffer);
  const [width, height] = [buffer.readUInt32BE(16), buffer.readUInt32BE(20)];
  expect(width * height, `${name}: iOS's limit`).toBeLessThanOrEqual(4096 * 4096);
  const boxes = await written.jsonValue();
  expect.soft(clashes(boxes, width, height), name).toEqual([]);
  return squeezed(boxes.map((box) => box.text).join(""));
}

export function squeezed(text: string) {
  return text.replace(/[\s\u2068\u2069]/g, "");
}

/** Checks that no word in Latin letters is split over two lines on the narrowest phone. */
export async function splitsNoWord({ page }: Phone, name: string) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  const split = await page.evaluate(() => {
    const found: string[] = [];
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/[a-z]+/gi)) {
        const range = document.createRange();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) found.push(word);
      }
    }
    return found;
  });
  expect.soft(split, `${name}: words split at 320 px`).toEqual([]);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.narrow.png`, fullPage: true });
  await page.setViewportSize(size);
}
