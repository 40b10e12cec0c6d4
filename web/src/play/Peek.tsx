import { Eye } from "lucide";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { aside } from "./aside";

/** Shows a secret on a shared device for only as long as it is held down. */
export function Peek({ onPeek }: { onPeek: (peeking: boolean) => void }): VNode {
  const hide = (): void => onPeek(false);
  useEffect(() => hide, []);
  return (
    <button
      type="button"
      class="button peek"
      data-repeats
      onPointerDown={() => onPeek(true)}
      onPointerUp={hide}
      onPointerLeave={hide}
      onPointerCancel={hide}
      onKeyDown={(event) => onPeek(event.key === " " || event.key === "Enter")}
      onKeyUp={hide}
      onBlur={hide}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon of={Eye} />
      {aside("peek")}
    </button>
  );
}
