import { useEffect } from "preact/hooks";
import { recall, remember } from "../device/storage";
import type { State } from "../net/wire";

/** Whether others have said something since this browser last had the chat open. */
export function useUnread(view: State | undefined, open: boolean): boolean {
  const lines = view?.chat?.filter((line) => line.player !== view.you).map((line) => `${view.code}${line.id}`) ?? [];
  // Each line is remembered, because Numbers holds some back and adds them in the middle later.
  useEffect(() => {
    if (open) remember("chatRead", lines);
  }, [open, `${lines}`]);
  const read = recall<string[]>("chatRead") ?? [];
  return !open && lines.some((line) => !read.includes(line));
}
