import { useEffect, useState } from "preact/hooks";

/** True for a while after value changes to something. A timer, since animations may be switched off. */
export function useLately(value: unknown, ms: number): boolean {
  const [expired, setExpired] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setExpired(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return !!value && value !== expired;
}
