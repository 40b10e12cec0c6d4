import { ArrowLeft, ArrowRight } from "lucide";
import type { VNode } from "preact";
import { arc, clamp, degrees, FACE, sector, VIEW_BOX } from "../../dial/geometry";
import { listOf, t } from "../../i18n/i18n";
import { act } from "../../net/session";
import { MAX_POSITION, type Side } from "../../net/wire";
import { can, nameOf, otherTeam } from "../../people/people";
import { Who } from "../../play/Who";
import { Button } from "../../ui/Button";
import type { RoundProps } from "./state";

const MOST_FACES = 5;
const ARROW_RADIUS = 92;

function BetButton({ view, round, side }: RoundProps & { side: Side }): VNode {
  const voters = Object.keys(round.votes ?? {}).filter((id) => round.votes?.[id] === side);
  const content = (
    <>
      {t(`side.${side}`)}
      <span class="voters">
        {voters.slice(0, MOST_FACES).map((id) => (
          <Who key={id} view={view} id={id} />
        ))}
        {voters.length > MOST_FACES && <small aria-hidden="true">+{voters.length - MOST_FACES}</small>}
        <span class="visually-hidden"> {listOf(voters.map((id) => nameOf(view, id)))}</span>
      </span>
    </>
  );
  return can(view, "bet") ? (
    <Button
      look={`bet ${side}`}
      icon={side === "left" ? ArrowLeft : ArrowRight}
      pressed={voters.includes(view.you ?? "")}
      onPress={() => act({ type: "bet", side })}
    >
      {content}
    </Button>
  ) : (
    <p class={`bet ${side}`}>{content}</p>
  );
}

export function Bets(props: RoundProps): VNode {
  return (
    <div class="pair">
      <BetButton {...props} side="left" />
      <BetButton {...props} side="right" />
    </div>
  );
}

/** The side that was bet on, or that this viewer votes for, as an arrow away from the needle. */
export function BetMark({ view, round }: RoundProps): VNode | null {
  const side = view.phase === "reveal" ? round.bet : round.votes?.[view.you ?? ""];
  if (!side) return null;
  const way = side === "left" ? -1 : 1;
  const head = Math.max(45, Math.min(MAX_POSITION - 45, round.dial + way * 240));
  const line = arc(clamp(round.dial + way * 15), head, ARROW_RADIUS);
  return (
    <svg class={`layer bet-mark ${otherTeam(round.team)}`} viewBox={VIEW_BOX} aria-hidden="true">
      <path class="side" d={sector(round.dial, way < 0 ? 0 : MAX_POSITION, FACE)} />
      <path class="outline" d={line} />
      <path class="head" transform={`rotate(${degrees(head)})`} d={`M0 ${-ARROW_RADIUS - 17}v34l${way * 26}-15Z`} />
      <path class="shaft" d={line} />
    </svg>
  );
}
