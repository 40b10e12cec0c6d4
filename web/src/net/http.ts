const TIMEOUT_MS = 20_000;
/** 100 kbit/s. A long list of cards, in either direction, gets the time that it needs on such a line. */
const SLOW_BYTES_A_MS = 12;

/** Fetches and reads an answer. Gives undefined if none comes in time, or if read throws. */
export async function tryFetch<T>(
  url: string,
  read: (response: Response) => Promise<T>,
  init?: RequestInit,
  timeoutMs = TIMEOUT_MS,
): Promise<T | undefined> {
  const timeout = new AbortController();
  let timer: number | undefined;
  const allow = (bytes: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => timeout.abort(), timeoutMs + bytes / SLOW_BYTES_A_MS);
  };
  try {
    allow(new Blob([(init?.body ?? "") as BlobPart]).size);
    const response = await fetch(url, { ...init, signal: timeout.signal });
    allow(Number(response.headers.get("Content-Length")));
    return await read(response);
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
