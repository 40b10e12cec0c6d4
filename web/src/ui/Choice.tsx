import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  legend: string;
  options: readonly T[];
  value: T;
  name: (option: T) => string;
  hint?: string;
  onChange: (option: T) => void;
}

export function Choice<T extends string | number>({
  legend,
  options,
  value,
  name,
  hint,
  onChange,
}: ChoiceProps<T>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class="options">
        {options.map((option) => (
          <label key={option} class={option === value ? "chosen" : undefined}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name(option)}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}): VNode {
  return (
    <label class="switch">
      {label}
      <input type="checkbox" role="switch" aria-checked={on} checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}
