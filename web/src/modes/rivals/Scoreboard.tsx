import type { VNode } from "preact";
import { t } from "../../i18n/i18n";
import { pointsLanded } from "../../play/useReveal";
import { gainOf, type RivalsProps } from "./state";

/** This player's own score, and how far the game has come. */
export function Scoreboard({ view }: RivalsProps): VNode {
  const { you, phase, played = 0, rounds = 0 } = view;
  const score = (view.scores?.[you ?? ""] ?? 0) - (pointsLanded.value ? 0 : gainOf(view, you));
  const round = played + Number(phase !== "reveal");
  const counted = rounds > 0 && !["write", "over"].includes(phase);
  return (
    <>
      {you && !view.oneDevice && (
        <p class="score active" data-score="own">
          <span>{t("rivals.yourScore")}</span> <b key={score}>{score}</b>
        </p>
      )}
      {counted ? (
        <p class="round-count">{t("rivals.round", { round, rounds })}</p>
      ) : (
        (!you || view.oneDevice) && <p class="wordmark">Wavelength</p>
      )}
    </>
  );
}
