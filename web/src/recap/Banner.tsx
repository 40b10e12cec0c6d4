import { Trophy } from "lucide";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listOf } from "../i18n/i18n";
import { Avatar } from "../people/Avatar";
import { Confetti } from "../ui/Confetti";
import { Icon } from "../ui/Icon";
import { type Person, podiumOf, type Shown } from "./report";

export function Faces({ people, most }: { people: Person[]; most: number }): VNode {
  return (
    <span class="face-row" aria-hidden="true">
      {people.slice(0, most).map((person) => (
        <Avatar key={person.name} face={person.face} />
      ))}
      {people.length > most && <small>+{people.length - most}</small>}
    </span>
  );
}

/** The verdict, with the faces of those who won. */
export function Banner({ report }: { report: Shown }): VNode {
  const { headline, detail, team = "group", won, winners } = report.verdict;
  const podium = podiumOf(report);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The last round's button is gone, so the keyboard and a screen reader start here.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`result ${team} ${won ? "won" : ""}`}>
      {won && <Confetti />}
      {won && !podium.length && <Icon of={Trophy} />}
      <h1 ref={heading} class={/\S{15}/.test(headline) ? "long" : ""} tabIndex={-1}>
        {headline}
      </h1>
      {detail && <p>{detail}</p>}
      {winners && <Faces people={winners} most={14} />}
      {podium.length > 0 && (
        // The standings say the same, in order.
        <div class="podium" aria-hidden="true">
          {podium.map((step) => (
            <div key={step[0]?.place} class={`place${step[0]?.place}`}>
              <Faces people={step.map((row) => row.person)} most={3} />
              <bdi>{listOf(step.map((row) => row.person.name))}</bdi>
              <p>
                <b>{step[0]?.place}</b> <small>{step[0]?.score}</small>
              </p>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
