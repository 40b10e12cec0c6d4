import { signal } from "@preact/signals";
import { randomId } from "../device/identity";
import { explain, loadRefusals, t } from "../i18n/i18n";
import { toast } from "../ui/Toast";
import { pause, retryDelay } from "./retry";
import { act, current, ownToken } from "./session";
import type { Ack, Card, Refusal, State } from "./wire";

/** How much of a list of cards has been sent, from 0 to 1, while one is on its way. */
export const uploaded = signal<number | undefined>(undefined);

/** A list up to this size takes a quarter of a second at 250 kbit/s, so it can go through the socket. */
const SHORT_BYTES = 8000;
/** Progress counts what has left the page, and a slow line's buffers can hold that for a long time. */
const STALLED_MS = 60_000;
const TEMPORARY = ["unavailable", "rate_limited"];

type Answer = Partial<Ack> & { error?: Refusal; status: number };

/** Uses XMLHttpRequest because fetch reports no progress. */
function post(code: string, body: Blob): Promise<Answer> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    let stalled: number | undefined;
    const advance = (bytes: number): void => {
      uploaded.value = bytes / body.size;
      clearTimeout(stalled);
      stalled = setTimeout(() => request.abort(), STALLED_MS);
    };
    request.upload.onprogress = (event) => advance(event.loaded);
    request.onloadend = () => {
      clearTimeout(stalled);
      resolve({ ...request.response, status: request.status });
    };
    request.open("POST", `api/v1/rooms/${code}/cards`);
    request.setRequestHeader("Authorization", `Bearer ${ownToken}`);
    request.responseType = "json";
    advance(0);
    request.send(body);
  });
}

async function until(reached: (view: State | undefined) => boolean): Promise<void> {
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    stop = current.subscribe((view) => reached(view) && resolve());
  });
  stop?.();
}

async function upload(code: string, cards: Card[]): Promise<Refusal | undefined> {
  const body = new Blob([JSON.stringify({ type: "addCards", id: randomId(), cards })]);
  for (let failures = 0; current.peek()?.code === code; failures++) {
    const { rev, error, status } = await post(code, body);
    if (rev) {
      await until((view) => view?.code !== code || view.rev >= rev);
      return;
    }
    if (error?.reason && !TEMPORARY.includes(error.code)) return error;
    // A proxy with a lower limit than the server's, as nginx has by default.
    if (status === 413 && cards.length > 1) {
      const half = cards.length >> 1;
      return (await upload(code, cards.slice(0, half))) ?? upload(code, cards.slice(half));
    }
    await pause(retryDelay(failures));
  }
  return { code: "offline", reason: "offline", message: t("offline") };
}

/** Adds cards to the room exactly once, and returns when the view has them. Like act, it shows a refusal. */
export async function sendCards(cards: Card[]): Promise<Refusal | undefined> {
  const code = current.peek()?.code;
  if (!code || new Blob([JSON.stringify(cards)]).size <= SHORT_BYTES) return act({ type: "addCards", cards });
  const refused = await upload(code, cards);
  uploaded.value = undefined;
  if (refused) {
    await loadRefusals();
    toast(explain(refused));
  }
  return refused;
}
