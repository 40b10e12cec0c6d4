import { loadRefusals, t } from "../i18n/i18n";
import { tryFetch } from "./http";
import type { BadDeck, Note, Refusal } from "./wire";

export type Result<T> = { value: T; error?: undefined } | { value?: undefined; error: Refusal; notes?: Note[] };

// An answer without a reason is a proxy's, not the server's.
async function readResult<T>(response: Response): Promise<Result<T> | undefined> {
  const body: unknown = await response.json();
  if (response.ok) return { value: body as T };
  return (body as BadDeck).error.reason ? (body as BadDeck) : undefined;
}

export async function request<T>(path: string, init?: RequestInit, timeoutMs?: number): Promise<Result<T>> {
  const result = await tryFetch(`api/v1/${path}`, readResult<T>, init, timeoutMs);
  if (result?.error) await loadRefusals();
  return result ?? { error: { code: "offline", reason: "offline", message: t("offline") } };
}

/** The headers that show a token, if there is one. */
export function bearer(token?: string): HeadersInit {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export function post<T>(path: string, body: object): Promise<Result<T>> {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Reads what the server wrote into the page. The development server writes nothing. */
export function served(name: "build" | "invitations" | "scope" | "networks"): string | undefined {
  const content = document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;
  return content?.startsWith("__") ? undefined : content;
}
