import { t } from "../i18n/i18n";
import type { BadDeck, Note, Refusal } from "./wire";

export type Result<T> = { value: T; error?: undefined } | { value?: undefined; error: Refusal; notes?: Note[] };

const TIMEOUT_MS = 20_000;

export async function request<T>(path: string, init?: RequestInit): Promise<Result<T>> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`api/v1/${path}`, { ...init, signal: patience.signal });
    const body: unknown = await response.json();
    if (response.ok) return { value: body as T };
    if ((body as BadDeck).error.reason) return body as BadDeck;
  } catch {
    // No answer, or a proxy's instead of the server's.
  } finally {
    clearTimeout(timer);
  }
  return { error: { code: "offline", reason: "offline", message: t("offline") } };
}

export function post<T>(path: string, body: object): Promise<Result<T>> {
  return request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/** Reads what the server wrote into the page. The development server writes nothing. */
export function served(name: "build" | "site"): string | undefined {
  const content = document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;
  return content?.startsWith("__") ? undefined : content;
}
