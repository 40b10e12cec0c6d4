import { batch, signal } from "@preact/signals";
import { deviceKey } from "../device/identity";
import { recall, remember } from "../device/storage";
import { explain, type Language, language, loadRefusals, t } from "../i18n/i18n";
import { toast } from "../ui/Toast";
import { holdTaps } from "../ui/tapGuard";
import { bearer, request, served } from "./api";
import { Connection, type ServerMessage } from "./connection";
import { followDial, followState, resendNeedle } from "./needle";
import { emptyOutbox, enqueue, openOutbox, settle, unanswered } from "./outbox";
import { patched } from "./patch";
import type { Incoming, Reaction, Refusal, Refused, State } from "./wire";

/** The room as this viewer may see it. A page is in one room at a time. */
export const current = signal<State | undefined>(undefined);
/** When current arrived, by performance.now(). Timers count from here. */
export const arrivedAt = signal(0);
export const connected = signal(true);
/** Why the socket keeps failing, when that is known. */
export const trouble = signal<Refusal | undefined>(undefined);
/** Why the server sent this viewer away. */
export const dismissal = signal<Refusal | undefined>(undefined);
export const lastReaction = signal<Reaction | undefined>(undefined);

const LEAVE_WAIT_MS = 1000;

/** The token with which this page is in its room. */
export let ownToken: string | undefined;
let connection: Connection | undefined;
/** Whether the socket has had its first state. Until then moves wait, so that they go out in order. */
let upToDate = false;
let opens = 0;

/** Connects to a room until the returned function is called. With no token it watches, as a person or a big screen. */
export function enter(code: string, token?: string, screen?: boolean): () => void {
  let farewell: Refusal | undefined;
  let greetedIn: Language | undefined;

  // A browser says nothing about why a socket failed, but the same route over HTTP does.
  async function serverIsUp(timeoutMs: number): Promise<boolean> {
    const { error } = await request(`rooms/${code}/check`, { method: "POST", headers: bearer(token) }, timeoutMs);
    if (connection !== own) return false;
    if (error?.code.startsWith("room_")) dismiss(error);
    else trouble.value = error?.code === "offline" ? undefined : error;
    return !error;
  }

  function dismiss(why: Refusal | undefined): void {
    own.close();
    unfollow();
    emptyOutbox();
    void loadRefusals().then(() => {
      if (connection === own) dismissal.value = why;
    });
  }

  function catchUp(view: State): void {
    upToDate = true;
    resendNeedle(view, send);
    if (token) unanswered.peek().forEach(send);
  }

  openOutbox(code);
  upToDate = false;
  const own = new Connection(
    new URL(`api/v1/rooms/${code}/socket`, location.href).href.replace("http", "ws"),
    {
      serverIsUp,
      opened(): void {
        opens++;
        upToDate = false;
        const who = token ? { token } : { watcher: deviceKey() };
        greetedIn = language.peek();
        own.send({ type: "hello", ...who, screen, language: greetedIn, deltas: true });
      },
      received(message: ServerMessage): void {
        if (message.type === "state" && !upToDate) catchUp(message);
        if (message.type === "error" && !message.id) farewell = message;
        else receive(message);
      },
      lost(): void {
        connected.value = false;
      },
      stopped: () => dismiss(farewell),
    },
    token,
  );
  ownToken = token;
  connection = own;
  // The hello names the language in which cards are shown.
  const unfollow = language.subscribe((chosen) => greetedIn && chosen !== greetedIn && own.reconnect());
  return () => {
    own.close();
    unfollow();
    connection = current.value = trouble.value = dismissal.value = lastReaction.value = undefined;
    connected.value = true;
  };
}

function receive(message: ServerMessage): void {
  switch (message.type) {
    case "state":
      show(message);
      break;
    case "patch":
      show(patched(current.peek(), message));
      break;
    case "dial":
      followDial(message);
      break;
    case "react":
      lastReaction.value = message;
      break;
    case "ack":
      settle(message.id);
      break;
    case "error":
      void loadRefusals().then(() => settle(message.id ?? "", message) || reportLate(message));
      break;
    case "pong":
      reloadIfOutdated(message.build);
  }
}

/** Names the step of the game: it changes whenever the screen gets a new job. */
export function stepOf(view: State | undefined): string {
  const { desk } = (view ?? {}) as { desk?: { id: unknown; card?: unknown } };
  return [view?.code, view?.round?.number, view?.phase, view?.oneDevice && view.you, desk?.id, !desk?.card].join();
}

function show(view: State): void {
  batch(() => {
    const moved = stepOf(view) !== stepOf(current.peek());
    if (moved) holdTaps();
    followState(view, moved);
    current.value = view;
    arrivedAt.value = performance.now();
    connected.value = true;
    trouble.value = undefined;
  });
}

// Once a build: during a rolling upgrade, the page and the socket may come from different nodes.
function reloadIfOutdated(build: string): void {
  if (build === (served("build") ?? build) || recall("reloadedFor", "sessionStorage") === build) return;
  if (remember("reloadedFor", build, "sessionStorage")) location.reload();
}

function reportLate(refused: Refusal): void {
  toast(t("connection.notApplied", { reason: explain(refused) }));
}

/** Sends what has no answer, and reports whether there was a socket to send it on. */
export function send(message: Incoming): boolean {
  return upToDate && !!connection?.send(message);
}

/**
 * Makes a move, exactly once however the connection behaves. A refusal is
 * shown to the player, except the referee's, which the clue form shows.
 */
export function act(action: Incoming): Promise<Refused | undefined> {
  const opensBefore = opens;
  return new Promise((resolve) => {
    send(
      enqueue({ round: current.peek()?.round?.number, ...action }, (refused) => {
        if (refused && !refused.foul) {
          if (opens !== opensBefore) reportLate(refused);
          // Being beaten to Next or to the lock by a friend is no error.
          else if (refused.reason !== "too_late" || !["next", "confirm"].includes(action.type)) toast(explain(refused));
        }
        resolve(refused);
      }),
    );
  });
}

/**
 * Gives up the seat, and reports whether the server confirmed it. Unlike a move, it does not wait
 * for the network and is never sent again. Moves that are still unanswered are dropped too.
 */
export async function leave(): Promise<boolean> {
  const confirmed = await new Promise<boolean>((resolve) => {
    const sent = connected.peek() && send(enqueue({ type: "leave" }, (refused) => resolve(!refused)));
    setTimeout(() => resolve(false), sent ? LEAVE_WAIT_MS : 0);
  });
  emptyOutbox();
  return confirmed;
}
