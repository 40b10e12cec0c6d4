const TIMEOUT_MS = 20_000;

/** Fetches and reads an answer. Gives undefined if none comes in time, or if read throws. */
export async function tryFetch<T>(
  url: string,
  read: (response: Response) => Promise<T>,
  init?: RequestInit,
  timeoutMs = TIMEOUT_MS,
): Promise<T | undefined> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    return await read(await fetch(url, { ...init, signal: timeout.signal }));
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
