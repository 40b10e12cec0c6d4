import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { Builder, type WebDriver } from "selenium-webdriver";

export interface Point {
  x: number;
  y: number;
}

/** The little that a test needs of a browser. Playwright drives only its own builds of these two. */
export interface Engine {
  open(url: string): Promise<unknown>;
  evaluate<T, A>(script: (argument: A) => T, argument?: A): Promise<T>;
  /** Presses the mouse at the first point, moves it through the others, and lets go. */
  press(points: Point[]): Promise<unknown>;
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const PHONE = { width: 360, height: 640 };

/** The system's own Firefox, over WebDriver BiDi. */
export async function startFirefox(): Promise<Engine> {
  const executablePath =
    process.env.FIREFOX || execSync("command -v firefox-esr || command -v firefox").toString().trim();
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: PHONE });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    async press([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function sparePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** WebKitGTK, which is Safari's engine, on a virtual display and over WebDriver. */
export async function startWebKit(): Promise<Engine> {
  const port = await sparePort();
  const url = `http://127.0.0.1:${port}`;
  // Detached, so that the display, the driver and the browser form one process group.
  const group = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // Without a GPU, this renderer only adds CPU.
    env: { ...process.env, WEBKIT_DISABLE_DMABUF_RENDERER: "1" },
  });
  const stop = () => process.kill(-group.pid);
  let driver: WebDriver;
  try {
    await expect(() => fetch(`${url}/status`), "WebKitWebDriver starts").toPass({ timeout: 30_000 });
    driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver
      .manage()
      .window()
      .setRect({ width: PHONE.width, height: PHONE.height + 40 });
  } catch (error) {
    stop();
    throw error;
  }
  const to = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    open: (address) => driver.get(address),
    evaluate: (script, argument) => driver.executeScript(script, argument ?? null),
    press([first, ...rest]) {
      const actions = driver.actions({ async: true }).move(to(first)).press();
      for (const point of rest) actions.move(to(point));
      return actions.release().perform();
    },
    type: (text) => driver.switchTo().activeElement().sendKeys(text),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    close: async () => stop(),
  };
}
