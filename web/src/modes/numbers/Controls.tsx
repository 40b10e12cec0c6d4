import type { Signal } from "@preact/signals";
import { Undo2 } from "lucide";
import type { VNode } from "preact";
import { listOf, t } from "../../i18n/i18n";
import { act } from "../../net/session";
import { can, nameOf } from "../../people/people";
import { ClueForm } from "../../play/ClueForm";
import { Next } from "../../play/Next";
import { Button } from "../../ui/Button";
import { AskForm } from "./AskForm";
import { Agreeing, Picking } from "./NumberPad";
import type { RoundProps } from "./state";

interface ControlsProps extends RoundProps {
  covered: boolean;
  /** The guesser's draft of a category. */
  category: Signal<string>;
}

/** What this viewer can do now, as the server lists it. */
export function Controls(props: ControlsProps): VNode {
  const { view, round } = props;
  const asked = round.trail?.at(-1);
  const question = `${asked?.player}/${asked?.category}`;
  const unplayed = round.unplayed?.map((id) => nameOf(view, id)) ?? [];
  return (
    <>
      {can(view, "propose") && <Agreeing {...props} />}
      {can(view, "ask") && <AskForm {...props} />}
      {(can(view, "clue") || view.heldClue) && (
        <ClueForm key={question} view={view} about={question} move={{ type: "clue", category: asked?.category }} />
      )}
      {can(view, "withdraw") && (
        <Button look={view.oneDevice ? "quiet" : ""} icon={Undo2} onPress={() => act({ type: "withdraw" })}>
          {t("numbers.withdraw")}
        </Button>
      )}
      {can(view, "pick") && <Picking {...props} />}
      {view.phase === "reveal" && <Next view={view} last={round.last} />}
      {unplayed.length > 0 && <p class="notice">{t("numbers.unplayed", { names: listOf(unplayed) })}</p>}
    </>
  );
}
