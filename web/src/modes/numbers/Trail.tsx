import type { VNode } from "preact";
import type { Step } from "../../net/wire";
import { clueOf } from "../../play/round";

/** The clues so far, each with the guess that it led to. */
export function Trail({ steps, secret }: { steps: Step[]; secret?: number }): VNode | null {
  if (!steps.length) return null;
  return (
    <ol class="rows trail">
      {steps.map((step) => (
        <li key={step.category}>
          <p class="grow">
            <small>
              <bdi>{step.category}</bdi> · <bdi>{step.name}</bdi>
            </small>{" "}
            <bdi>{clueOf(step)}</bdi>
          </p>
          {step.pick &&
            (step.pick === secret ? <b class="pick right">{step.pick}</b> : <s class="pick">{step.pick}</s>)}
        </li>
      ))}
    </ol>
  );
}
