import { FlagTriangleRight, Zap } from "lucide";
import type { VNode } from "preact";
import { t } from "../../i18n/i18n";
import { COOP_WIN, type Team } from "../../net/wire";
import { seatOf, teamName } from "../../people/people";
import { averageLine } from "../../play/round";
import { pointsLanded } from "../../play/useReveal";
import { Icon } from "../../ui/Icon";
import type { DialState } from "./state";

type ViewProps = { view: DialState };

/** A team's score, without this round's points while they are still on their way. */
function shownScore(view: DialState, team: Team): number {
  const { round } = view;
  const held = view.phase === "reveal" && !pointsLanded.value && round;
  return (view.scores[team] ?? 0) - ((held && (round.team === team ? round.points : round.betPoint)) || 0);
}

function Score({ view, team, goal }: ViewProps & { team: Team; goal?: number }): VNode {
  const score = shownScore(view, team);
  const active = view.phase !== "over" && view.round.team === team;
  const own = team !== "group" && !view.oneDevice && seatOf(view, view.you)?.team === team;
  return (
    <p
      class={`score ${team} ${active ? "active" : ""}`}
      style={`--filled:${goal ? Math.min(1, score / goal) : 0}`}
      data-score={team}
    >
      <span>
        {team === "group" ? t("score") : teamName(team)} {own && <small>{t("you")}</small>}
      </span>{" "}
      <b key={score}>{score}</b>
    </p>
  );
}

function Goal({ goal, sudden }: { goal: number; sudden?: boolean }): VNode {
  const label = sudden ? t("suddenDeath") : t("firstTo", { goal });
  return (
    <small class="goal" role="img" aria-label={label} title={label}>
      <Icon of={sudden ? Zap : FlagTriangleRight} />
      {!sudden && goal}
    </small>
  );
}

export function Scoreboard({ view }: ViewProps): VNode {
  const { mode, goal } = view.settings;
  if (mode === "teams") {
    return (
      <>
        <Score view={view} team="coral" goal={goal} />
        <Goal goal={goal} sudden={view.round.kind === "suddenDeath"} />
        <Score view={view} team="teal" goal={goal} />
      </>
    );
  }
  const revealing = view.phase === "reveal" && !pointsLanded.value;
  const played = (view.played ?? 0) - Number(revealing);
  // A bullseye wins a card, so the new count would give it away before the shutter opens.
  const cardsLeft = (view.cardsLeft ?? 0) + Number(revealing && !view.round.bullseye);
  return (
    <>
      <Score view={view} team="group" goal={mode === "coop" ? COOP_WIN : undefined} />
      {mode === "coop" && <Goal goal={COOP_WIN} />}
      <p class="tally">
        {mode === "coop" && <span class="stack-of-cards" style={`--cards:${cardsLeft}`} />}
        {mode === "coop"
          ? t("cardsLeft", { count: cardsLeft })
          : played > 0 && averageLine(shownScore(view, "group"), played)}
      </p>
    </>
  );
}
