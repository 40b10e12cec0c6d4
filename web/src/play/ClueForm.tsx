import { Mic } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { type Foul, type Incoming, MAX_CLUE } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { lazy } from "../ui/lazy";
import { holdTaps } from "../ui/tapGuard";
import { useDraft } from "../ui/useDraft";
import { aside } from "./aside";

const Findings = lazy(async () => (await import("./Findings")).Findings, ["fouls"]);
const OwnHeldClue = lazy(async () => (await import("../hosting/OwnHeldClue")).OwnHeldClue, ["safe"]);

interface ClueFormProps extends ViewProps {
  /** Tells this clue from others in the same round. A draft is kept only for the same one. */
  about?: string | number;
  /** The move that carries the clue. Only `clue` can be said aloud. */
  move?: Incoming;
}

export function ClueForm({ view, about, move = { type: "clue" } }: ClueFormProps): VNode {
  const text = useDraft("clue", `${view.code}/${view.round?.number}/${about ?? 0}`);
  const [judged, setJudged] = useState<{ text: string; foul?: Foul }>();
  const foul = judged?.text === text.value ? judged.foul : undefined;

  const give = async (how: Partial<Incoming> = {}): Promise<void> => {
    const sent = text.peek();
    const refused = await act({ ...move, text: sent, ...how });
    // The buttons move to make room for a finding.
    if (refused?.foul) holdTaps();
    setJudged({ text: sent, foul: refused?.foul });
  };

  const held = view.heldClue && <OwnHeldClue view={view} clue={view.heldClue} />;
  if (held && !view.heldClue?.rejected) return held;
  return (
    <Form class="stack clue-form" onSubmit={give}>
      {foul ? <Findings foul={foul} /> : held}
      <Field label={t("clue.field")} text={text} max={MAX_CLUE} focus={!view.oneDevice} />
      <div class="row spread">
        {move.type === "clue" && (
          <Button icon={Mic} onPress={() => give({ text: "", spoken: true })}>
            {t("clue.spoken")}
          </Button>
        )}
        {foul && !foul.final ? (
          <Button look="main" onPress={() => give({ anyway: true })}>
            {aside("clue.anyway")}
          </Button>
        ) : (
          <Button look="main" submit>
            {t("clue.send")}
          </Button>
        )}
      </div>
    </Form>
  );
}
