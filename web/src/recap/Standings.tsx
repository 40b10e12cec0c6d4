import type { VNode } from "preact";
import { Figure } from "../audience/Figure";
import { Avatar } from "../people/Avatar";
import type { Table } from "./report";

export function Standings({ table: standings, won }: { table?: Table; won?: boolean }): VNode | null {
  if (!standings?.rows.length) return null;
  const ranked = standings.rows.some((row) => row.place);
  return (
    <section class={`panel final ${ranked && standings.rows.length > 24 ? "long" : ""}`}>
      <h2>{standings.title}</h2>
      <ol>
        {standings.rows.map(({ person, figure, place, score, detail }, i) => (
          <li key={`${i}${person.name}`}>
            {ranked && <b class={place === 1 && won ? "disc gold" : "disc"}>{place ?? "–"}</b>}
            {figure ? <Figure layers={figure} /> : <Avatar face={person.face} />}
            <p class="standing">
              <bdi>{person.name}</bdi> {score && <span>{score}</span>} {detail && <small>{detail}</small>}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
