// The crowd at a reveal, where its median guess plays as one more contestant.
import type { VNode } from "preact";
import { FACE, point, VIEW_BOX } from "../dial/geometry";
import { t } from "../i18n/i18n";
import type { ViewProps } from "../people/people";
import { CROWD, Figure } from "./Figure";

// Inside the dial, clear of the wedges' numbers and of the players' faces round the rim.
const FIGURE_RADIUS = 92;

export function CrowdNeedle({ view: { crowd } }: ViewProps): VNode | null {
  if (crowd?.median === undefined) return null;
  const [x, y] = point(crowd.median, FIGURE_RADIUS);
  return (
    <div class="crowd-needle" aria-hidden="true">
      <svg class="layer" viewBox={VIEW_BOX} aria-hidden="true">
        <path d={`M0 0L${point(crowd.median, FACE + 11)}`} />
      </svg>
      <div class="pin-face" style={`left:${50 + x / 4}%;top:${(200 + y) / 2.3}%`}>
        <Figure layers={CROWD} />
      </div>
    </div>
  );
}

export function CrowdResult({ view: { crowd, audience, guess } }: ViewProps): VNode | null {
  if (!crowd) return null;
  return (
    <>
      {guess?.points !== undefined && (
        <p class="notice">{guess.points ? t("crowd.youScore", { count: guess.points }) : t("crowd.youMiss")}</p>
      )}
      <p class="crowd-result">
        <Figure layers={CROWD} />{" "}
        <span class="grow">
          {t("crowd.name")} <small>{t("crowd.guesses", { count: crowd.count })}</small>
        </span>{" "}
        <mark>+{crowd.points ?? 0}</mark> <b>{audience?.points}</b>
      </p>
    </>
  );
}
