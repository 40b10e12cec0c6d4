// Private windows may refuse storage; then things are remembered until the page closes.
const fallback = new Map<string, string | undefined>();

export type Shelf = "localStorage" | "sessionStorage";

export function recall<T>(key: string, shelf: Shelf = "localStorage"): T | undefined {
  try {
    const saved = fallback.has(key) ? fallback.get(key) : window[shelf].getItem(`wavelength.${key}`);
    return saved ? (JSON.parse(saved) as T) : undefined;
  } catch {
    return undefined;
  }
}

/** Returns false if the value will not outlive the page. */
export function remember(key: string, value: unknown, shelf: Shelf = "localStorage"): boolean {
  const text: string | undefined = JSON.stringify(value);
  try {
    if (text) window[shelf].setItem(`wavelength.${key}`, text);
    else window[shelf].removeItem(`wavelength.${key}`);
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, text);
    return false;
  }
}
