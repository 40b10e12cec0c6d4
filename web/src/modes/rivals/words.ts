import { listOf, t } from "../../i18n/i18n";
import { BULLSEYE } from "../../net/wire";
import { can, nameOf, waitingLine } from "../../people/people";
import { aside } from "../../play/aside";
import { psychicName, whyIdle } from "../../play/dialRound";
import { byDistance } from "../../play/Needles";
import type { Words } from "../../play/Prompt";
import { type Result, verdict } from "../../play/useReveal";
import type { RivalsProps, RivalsState } from "./state";

/** This player's own needle, or the best one for a viewer who has none. */
export function resultOf({ round, you, oneDevice }: RivalsState): Result & { own: boolean } {
  const own = oneDevice ? undefined : round.needles?.[you ?? ""];
  const points = (own ?? byDistance(round.needles ?? {}, round.target ?? 0)[0])?.points ?? 0;
  return { points, bullseye: points === BULLSEYE, own: !!own };
}

export function revealWords(view: RivalsState): Words {
  const { needles = {}, target = 0, points = 0 } = view.round;
  const all = byDistance(needles, target);
  const best = all[0];
  if (!best) return [aside("rivals.noNeedles")];
  const names = all
    .filter(({ pos }) => Math.abs(pos - target) === Math.abs(best.pos - target))
    .map(({ id }) => nameOf(view, id));
  const closest = t("rivals.closest", { names: listOf(names) });
  const clue = t("rivals.clueScores", { name: psychicName(view), points });
  const result = resultOf(view);
  return result.own ? [verdict(result), `${closest}\n${clue}`] : [closest, clue];
}

export function guessWords({ view, tv }: RivalsProps): Words {
  if (can(view, "place")) return [t("prompt.guess"), t(view.round.own === undefined ? "rivals.how" : "rivals.canMove")];
  return whyIdle(view) ?? [t("prompt.guess"), aside(view.you || tv ? "rivals.everyone" : "prompt.guess.watcher")];
}

export function progress(view: RivalsState): string {
  const count = view.round.placed?.length ?? 0;
  const placed = count ? t("rivals.progress", { count, total: count + view.waiting.length }) : "";
  return [placed, waitingLine(view)].filter(Boolean).join(" · ");
}
