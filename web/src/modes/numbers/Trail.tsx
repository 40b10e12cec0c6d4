import type { VNode } from "preact";
import { t } from "../../i18n/i18n";
import type { Seat, Step } from "../../net/wire";
import { Avatar } from "../../people/Avatar";
import { clueOf } from "../../play/round";

interface TrailProps {
  steps: Step[];
  /** How many clues the guesser used in a turn that was passed. */
  earlier?: number;
  /** Given once the turn is over, to mark the right guess. */
  secret?: number;
  people: Seat[];
}

/** The clues so far, each with the guess that it led to. */
export function Trail({ steps, earlier, secret, people }: TrailProps): VNode | null {
  if (!steps.length && !earlier) return null;
  return (
    <ol class="trail">
      {!!earlier && <li class="hint">{t("numbers.earlier", { count: earlier })}</li>}
      {steps.map((step) => {
        const asked = people.find(({ id }) => id === step.player);
        return (
          <li key={step.category}>
            <Avatar face={asked?.face} />
            <p class="grow">
              <small>
                <bdi>{step.category}</bdi> · <bdi>{asked?.name ?? step.name}</bdi>
              </small>{" "}
              <bdi>{clueOf(step)}</bdi>
            </p>
            {step.pick &&
              (step.pick === secret ? <b class="disc gold">{step.pick}</b> : <s class="disc">{step.pick}</s>)}
          </li>
        );
      })}
    </ol>
  );
}
