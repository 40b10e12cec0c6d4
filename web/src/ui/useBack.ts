import { useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "../router";

/** While the component is shown and there is an onBack, the browser's Back calls it and stays on the page. */
export function useBack(onBack: (() => void) | undefined): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  useLayoutEffect(() => onBack && catchBack(() => latest.current?.()), [!onBack]);
}
