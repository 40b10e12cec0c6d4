import { Mic } from "lucide";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { type Foul, type Incoming, MAX_CLUE } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { holdTaps } from "../ui/tapGuard";
import { useDraft } from "../ui/useDraft";

function Findings({ foul: { clue, findings, final } }: { foul: Foul }): VNode {
  // The server counts in code points.
  const letters = [...clue];
  const marked = findings.filter((finding) => finding.kind !== "length");
  const between = (i: number): string => letters.slice(marked[i - 1]?.end ?? 0, marked[i]?.start).join("");
  const reasons = new Set(findings.map(({ kind, word }) => t(`foul.${kind}`, { word })));
  return (
    <div class="notice bad foul" role="alert">
      <bdi>
        {marked.map((finding, i) => [between(i), <mark key={finding.start}>{finding.word}</mark>])}
        {between(marked.length)}
      </bdi>
      <p>
        {[...reasons].slice(0, 2).join(" ")} {final && t("foul.final")}
      </p>
    </div>
  );
}

export function ClueForm({ view }: ViewProps): VNode {
  const asked = view.round && "trail" in view.round ? view.round.trail?.length : 0;
  const text = useDraft("clue", `${view.code}/${view.round?.number}/${asked}`);
  const [judged, setJudged] = useState<{ text: string; foul?: Foul }>();
  const foul = judged?.text === text.value ? judged.foul : undefined;

  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (foul) buttons.current?.scrollIntoView({ block: "nearest" });
  }, [foul]);

  const give = async (how: Partial<Incoming> = {}): Promise<void> => {
    const sent = text.peek();
    const refused = await act({ type: "clue", text: sent, ...how });
    // The buttons move to make room for a finding.
    if (refused?.foul) holdTaps();
    setJudged({ text: sent, foul: refused?.foul });
  };

  return (
    <Form onSubmit={give}>
      {foul && <Findings foul={foul} />}
      <Field label={t("clue.field")} text={text} max={MAX_CLUE} focus={!view.oneDevice} />
      <div ref={buttons} class="row spread">
        <Button icon={Mic} onPress={() => give({ text: "", spoken: true })}>
          {t("clue.spoken")}
        </Button>
        {foul && !foul.final ? (
          <Button look="main" onPress={() => give({ anyway: true })}>
            {t("clue.anyway")}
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
