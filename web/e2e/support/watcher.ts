import { once } from "node:events";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import type { Server } from "./server";

/** A watcher without a browser. */
export class Watcher {
  private state = JSON.parse("{}");

  private constructor(private readonly socket: WebSocket) {
    socket
      .on("error", () => socket.terminate())
      .on("message", (frame) => {
        const message = JSON.parse(`${frame}`);
        if (message.type === "state") this.state = message;
      });
  }

  static async open(server: Server, code: string, key: string, name: string) {
    const watcher = new Watcher(new WebSocket(`${server.url}/api/v1/rooms/${code}/socket`));
    await once(watcher.socket, "open");
    watcher.socket.send(JSON.stringify({ type: "hello", watcher: key }));
    watcher.socket.send(JSON.stringify({ type: "watcherName", id: "name", name }));
    await expect.poll(() => watcher.state.watcher && (watcher.state.watcher.name ?? "")).toBe(name);
    return watcher;
  }

  /** Returns once the server has the guess. */
  async guess(round: number, pos: number) {
    this.socket.send(JSON.stringify({ type: "guess", round, pos }));
    await expect.poll(() => [this.state.round?.number, this.state.guess?.pos]).toEqual([round, pos]);
  }
}
