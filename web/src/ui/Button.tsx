import type { IconNode } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { follow } from "../router";
import { Icon } from "./Icon";
import { tapsHeld } from "./tapGuard";

interface ButtonProps {
  /** Space-separated looks: main, quiet, round, or a team. */
  look?: string;
  icon?: IconNode;
  /** The name of a button that shows only an icon. */
  label?: string;
  off?: boolean;
  pressed?: boolean;
  submit?: boolean;
  /** Quick taps in a row all count, as on a nudge. On other buttons, the second tap of a double tap is dropped. */
  repeats?: boolean;
  /** While a returned promise is pending, further taps are ignored. */
  onPress?: () => unknown;
  children?: ComponentChildren;
}

/** Runs one task at a time, and tells whether one is running. */
export function useOnce(): [boolean, (task: () => unknown) => void] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const mark = (value: boolean): void => {
    running.current = value;
    setBusy(value);
  };
  return [
    busy,
    (task) => {
      const result = running.current || task();
      if (!(result instanceof Promise)) return;
      mark(true);
      void result.finally(() => mark(false));
    },
  ];
}

// aria-disabled rather than disabled, which would drop the keyboard's focus.
export function Button(props: ButtonProps): VNode {
  const { look = "", icon, label, off, pressed, submit, repeats, onPress, children } = props;
  const [busy, once] = useOnce();
  const blocked = off || busy || tapsHeld.value;
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button ${look} ${off ? "off" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={blocked}
      aria-busy={busy}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      onClick={(event) => (blocked ? event.preventDefault() : onPress && once(onPress))}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function Link({ to, look = "", icon, label, children }: ButtonProps & { to: string }): VNode {
  return (
    <a
      class={`button ${look}`}
      href={`./${to}`}
      aria-label={label}
      title={label}
      onClick={(event) => follow(event, to)}
    >
      {icon && <Icon of={icon} />}
      {children}
    </a>
  );
}
