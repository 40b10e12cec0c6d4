import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The real program, on a spare loopback port that it keeps across restarts. */
export class Server {
  port = 0;
  log = "";
  private process?: ChildProcess;
  readonly data = mkdtempSync(join(tmpdir(), "wavelength-data-"));

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(...flags: string[]) {
    const args = ["--addr", `127.0.0.1:${this.port}`, "--data", this.data, ...flags];
    const child = spawn(process.env.E2E_PROGRAM as string, args, { stdio: ["ignore", "ignore", "pipe"] });
    this.process = child;
    this.log = "";
    this.port = await new Promise((resolve, reject) => {
      child.once("exit", () => reject(new Error(`the server stopped: ${this.log}`)));
      child.stderr.on("data", (chunk) => {
        this.log += chunk;
        const port = /msg=serving addr=127\.0\.0\.1:(\d+)/.exec(this.log)?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  async stop(signal: NodeJS.Signals = "SIGKILL") {
    const child = this.process;
    this.process = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }
}
