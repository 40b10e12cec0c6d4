// The parts of a round that every mode with a dial shows in the same way.

import type { VNode } from "preact";
import { CrowdResult } from "../audience/parts";
import { TIP } from "../dial/Dial";
import { t } from "../i18n/i18n";
import { nameOf, personOf, seatOf } from "../people/people";
import { aside } from "./aside";
import { Clue } from "./Clue";
import type { DialView } from "./dialView";
import { Next } from "./Next";
import type { Words } from "./Prompt";
import { clueOf } from "./round";
import { Who } from "./Who";

interface Props {
  view: DialView;
}

/** The name stays on the clue of a psychic who has left. */
export function psychicName(view: DialView): string {
  return personOf(view, view.round.psychic)?.name ?? view.round.psychicName ?? nameOf(view, undefined);
}

/** Why a seated viewer has no part in this step, when the reason is their own. */
export function whyIdle(view: DialView): Words | undefined {
  if (view.oneDevice) return undefined;
  if (view.you && view.you === view.round.psychic) return [t("prompt.silent"), t("prompt.silent.how")];
  if (view.silent) return [aside("prompt.knows"), aside("prompt.knows.how")];
  return seatOf(view, view.you)?.out ? [aside("prompt.out"), aside("prompt.out.how")] : undefined;
}

export function GivenClue({ view }: Props): VNode {
  return (
    <div class="clue-row">
      <Clue by={t("clueBy", { name: psychicName(view) })} text={clueOf(view.round)}>
        <Who view={view} id={view.round.psychic} />
      </Clue>
    </div>
  );
}

/** A player's face on the tip of a needle. */
export function Tip({ view, id }: Props & { id?: string }): VNode | null {
  return id ? (
    <>
      <circle class="hub" cy="-176" r="22" />
      <Who view={view} id={id} box={TIP} />
    </>
  ) : null;
}

/** What follows the open shutter: the audience's result, and the way on. */
export function Onward({ view, last }: Props & { last?: boolean }): VNode {
  return (
    <>
      <Next view={view} last={last} />
      {view.crowd && <CrowdResult view={view} />}
    </>
  );
}
