import { useRef } from "preact/hooks";
import type { State } from "../net/wire";
import { shutterOpen } from "../play/useReveal";

/** While the shutter opens, the view from before the reveal: the audience's new scores would tell how it ends. */
export function useUnspoiled(view: State): State {
  const before = useRef(view);
  if (view.phase !== "reveal") before.current = view;
  return shutterOpen.value ? view : before.current;
}
