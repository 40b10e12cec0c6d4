import type { VNode } from "preact";
import { Avatar } from "../people/Avatar";
import type { Shown } from "./report";

export function Standings({ report: { standings, verdict } }: { report: Shown }): VNode | null {
  if (!standings?.rows.length) return null;
  const ranked = standings.rows.some((row) => row.place);
  return (
    <section class={`panel final ${ranked && standings.rows.length > 24 ? "long" : ""}`}>
      <h2>{standings.title}</h2>
      <ol>
        {standings.rows.map(({ person, place, score, detail }) => (
          <li key={`${person.face}${person.name}`}>
            {ranked && <b class={place === 1 && verdict.won ? "disc gold" : "disc"}>{place ?? "–"}</b>}
            <Avatar face={person.face} />
            <p class="standing">
              <bdi>{person.name}</bdi> {score && <span>{score}</span>} {detail && <small>{detail}</small>}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
