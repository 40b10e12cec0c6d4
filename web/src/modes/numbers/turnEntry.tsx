import { t } from "../../i18n/i18n";
import type { PastTurn, Seat, Step } from "../../net/wire";
import { Avatar } from "../../people/Avatar";
import { clueOf } from "../../play/round";
import { type Block, beside, disc, face, pill, stack, text } from "../../recap/picture/blocks";
import { type Entry, personIn } from "../../recap/report";
import { Trail } from "./Trail";

function stepPicture(step: Step, secret: number | undefined, people: Seat[]): Block {
  const asked = personIn(people, step.player, step.name);
  const words = stack(0, [
    text(`\u2068${step.category}\u2069 · \u2068${asked.name}\u2069`, { size: 14, align: "left" }),
    text(clueOf(step), { size: 20, align: "left", display: true }),
  ]);
  const guess = disc(`${step.pick ?? "–"}`, step.pick === secret ? "var(--sun)" : "var(--white)");
  return beside(8, [[face(asked.face), 28], words, [guess, 36]]);
}

/** One guesser's turn, with every clue. */
export function turnEntry({ player, name, secret, trail = [], earlier }: PastTurn, people: Seat[]): Entry {
  const guesser = personIn(people, player, name);
  const answer = secret ? t("recap.secret", { number: secret }) : "";
  const card = (
    <li key={player} class="panel turn">
      <p class="row">
        <Avatar face={guesser.face} />
        <bdi class="display grow">{guesser.name}</bdi> {answer && <span class="tag group">{answer}</span>}
      </p>
      <Trail steps={trail} earlier={earlier} secret={secret} people={people} />
    </li>
  );
  const picture = stack(12, [
    beside(10, [[face(guesser.face), 48], text(guesser.name, { size: 26, display: true, align: "left" })]),
    answer && pill(answer, "var(--group)"),
    !!earlier && text(t("numbers.earlier", { count: earlier }), { size: 16 }),
    ...trail.map((step) => stepPicture(step, secret, people)),
  ]);
  return { card, picture };
}
