import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useOnce } from "./Button";

interface FormProps {
  class?: string;
  /** While a returned promise is pending, the form cannot be sent again. */
  onSubmit: () => unknown;
  children: ComponentChildren;
}

// Safari ends a composition before the keydown, and marks that Enter only by this code.
const IME_KEY_CODE = 229;

export function Form({ class: name = "stack", onSubmit, children }: FormProps): VNode {
  const [busy, once] = useOnce();
  return (
    <form
      class={name}
      aria-busy={busy}
      onKeyDown={(event) => {
        const composing = event.isComposing || event.keyCode === IME_KEY_CODE;
        if (event.key === "Enter" && (composing || event.repeat)) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        once(onSubmit);
      }}
    >
      {children}
    </form>
  );
}

interface FieldProps {
  label: string;
  text: Signal<string>;
  max?: number;
  look?: "code";
  /** Takes the focus, except where that would raise a keyboard over the game. */
  focus?: boolean;
}

export function Field({ label, text, max, look, focus }: FieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focus && matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, [focus]);
  return (
    <input
      ref={input}
      class={`field ${look ?? ""}`}
      aria-label={label}
      placeholder={label}
      dir="auto"
      value={text.value}
      maxLength={max}
      autocomplete="off"
      autocapitalize={look ? "characters" : "sentences"}
      spellcheck={!look}
      enterkeyhint="go"
      onInput={(event) => {
        text.value = event.currentTarget.value;
      }}
    />
  );
}
