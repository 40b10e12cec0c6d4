import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import type { Foul } from "../net/wire";

/** What the referee found in a clue. */
export function Findings({ foul: { clue, findings, final } }: { foul: Foul }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // It pushes the form's buttons down, perhaps behind the keyboard.
  useEffect(() => {
    box.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  // The server counts in code points.
  const letters = [...clue];
  const marked = findings.filter((finding) => finding.kind !== "length");
  const between = (i: number): string => letters.slice(marked[i - 1]?.end ?? 0, marked[i]?.start).join("");
  const reasons = new Set(findings.map(({ kind, word }) => t(`foul.${kind}`, { word })));
  return (
    <div ref={box} class="notice bad foul" role="alert">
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
