import { useEffect, useState } from "preact/hooks";
import { type Result, request } from "../net/api";

/** Fetches a path, and again when version changes. The last answer stays until the next arrives. */
export function useFetched<T>(path: string, version?: unknown, token?: string): Result<T> | undefined {
  const [result, setResult] = useState<Result<T>>();
  useEffect(() => {
    let wanted = true;
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    void request<T>(path, { headers }).then((answer) => wanted && setResult(answer));
    return () => {
      wanted = false;
    };
  }, [path, version, token]);
  return result;
}
