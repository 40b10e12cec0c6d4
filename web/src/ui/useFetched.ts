import { useEffect, useState } from "preact/hooks";
import { bearer, type Result, request } from "../net/api";
import { keepTrying } from "../net/retry";

const TEMPORARY: unknown[] = ["offline", "unavailable"];

/**
 * Fetches a path, again when version changes, and with everyMs also at intervals until it is refused.
 * A failure that may pass is retried, not returned. The last answer stays until the next arrives.
 */
export function useFetched<T>(
  path: string,
  version?: unknown,
  token?: string,
  everyMs?: number,
): Result<T> | undefined {
  const [result, setResult] = useState<Result<T>>();
  useEffect(() => {
    let wanted = true;
    const refresh = async (): Promise<void> => {
      const answer = await keepTrying(async () => {
        const attempt = wanted && (await request<T>(path, { headers: bearer(token) }));
        return attempt && TEMPORARY.includes(attempt.error?.code) ? undefined : attempt;
      });
      if (!answer || !wanted) return;
      setResult(answer);
      if (everyMs && !answer.error) setTimeout(refresh, everyMs);
    };
    void refresh();
    return () => {
      wanted = false;
    };
  }, [path, version, token, everyMs]);
  return result;
}
