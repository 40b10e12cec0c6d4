import { AudioWaveform, Download, type IconNode, Image, Target, Tornado } from "lucide";
import type { VNode } from "preact";
import { Wedges } from "../dial/Face";
import { BASE_PATH, FACE, point, RIM, sector, VIEW_BOX } from "../dial/geometry";
import { explain, t } from "../i18n/i18n";
import { Trail } from "../modes/numbers/Trail";
import { type AwardKind, MAX_POSITION, type Recap as Past, type PastRound } from "../net/wire";
import { otherTeam, teamName, type ViewProps } from "../people/people";
import { clueOf } from "../play/round";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Page";
import { useFetched } from "../ui/useFetched";
import { awardDetail, scoreLines } from "./result";

const AWARD_ICONS: Record<AwardKind, IconNode> = { bestClue: Target, wildestMiss: Tornado, mostInTune: AudioWaveform };

function RoundCard({ round }: { round: PastRound }): VNode {
  const needle = `M0 0L${point(round.dial, RIM - 10)}`;
  return (
    <li class={`past panel ${round.team}`}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <path class="bezel" d={sector(0, MAX_POSITION, RIM)} />
        <path class="paper" d={sector(0, MAX_POSITION, FACE)} />
        <Wedges target={round.target} centre={0} />
        <path class="bezel" d={BASE_PATH} />
        <path class="pointer" d={needle} />
        <circle r="24" />
      </svg>
      <p class="ends">
        <bdi>{round.card.left}</bdi> <bdi>{round.card.right}</bdi>
      </p>
      <bdi class="display">{clueOf(round)}</bdi>
      <p class="hint">
        {round.turn}. <bdi>{round.psychic}</bdi>
      </p>
      <p class="row">
        <span class={`tag ${round.team}`}>
          {round.team !== "group" && teamName(round.team)} +{round.points}
        </span>
        {round.betPoint && <span class={`tag ${otherTeam(round.team)}`}>{teamName(otherTeam(round.team))} +1</span>}
      </p>
    </li>
  );
}

function ScoreChart({ rounds }: { rounds: PastRound[] }): VNode {
  const lines = scoreLines(rounds, 300, 70);
  return (
    <figure class="chart panel">
      <figcaption class="row">
        <b class="grow">{t("recap.chart")}</b>
        {lines.map(([team]) => (
          <span key={team} class={`tag ${team}`}>
            {team === "teal" ? "┄" : "─"} {team === "group" ? t("score") : teamName(team)} {rounds.at(-1)?.scores[team]}
          </span>
        ))}
      </figcaption>
      <svg viewBox="-6 -6 312 82" aria-hidden="true">
        {lines.map(([team, points]) => (
          <g key={team} class={team}>
            <polyline points={points.join(" ")} />
            {rounds.length < 25 && points.map(([x, y]) => <circle key={x} cx={x} cy={y} r="3" />)}
          </g>
        ))}
      </svg>
    </figure>
  );
}

/** The finished rounds of this game. With keepsakes, they can be saved. */
export function Recap({ view, keepsakes }: ViewProps & { keepsakes?: boolean }): VNode | null {
  const fetched = useFetched<Past>(`rooms/${view.code}/recap`, `${view.round?.number}${view.phase}`);
  if (!fetched?.value) return <Problem text={fetched && explain(fetched.error)} />;
  const past = fetched.value;
  const { rounds = [], turns = [], awards = [] } = past;
  const over = view.phase === "over";
  if (!rounds.length && !turns.length) return <p class="hint">{t("recap.empty")}</p>;
  return (
    <>
      {over && rounds.length > 0 && (
        <div class="highlights">
          <ul class="awards">
            {awards.map((award) => (
              <li key={award.kind} class="panel">
                <Icon of={AWARD_ICONS[award.kind]} />
                <p>
                  <small>{t(`award.${award.kind}`)}</small> <bdi class="display">{award.psychic}</bdi>{" "}
                  <span class="hint">{awardDetail(award, rounds)}</span>
                </p>
              </li>
            ))}
          </ul>
          <ScoreChart rounds={rounds} />
        </div>
      )}
      {(rounds[0]?.turn ?? 1) > 1 && <p class="hint">{t("recap.latest", { count: rounds.length })}</p>}
      <ol class={turns.length ? "history turns" : "history"}>
        {(over ? rounds : [...rounds].reverse()).map((round) => (
          <RoundCard key={round.turn} round={round} />
        ))}
        {turns.map((turn) => (
          <li key={turn.player} class="stack">
            <p class="row">
              <bdi class="display grow">{turn.name}</bdi>
              {turn.secret && <span class="tag group">{t("recap.secret", { number: turn.secret })}</span>}
            </p>
            <Trail steps={turn.trail ?? []} secret={turn.secret} />
          </li>
        ))}
      </ol>
      {keepsakes && (
        <div class="row spread again">
          <Button icon={Image} onPress={async () => (await import("./picture")).savePicture(view, past)}>
            {t("recap.saveImage")}
          </Button>
          <Button icon={Download} onPress={async () => (await import("./spreadsheet")).saveSpreadsheet(past)}>
            {t("downloadCsv")}
          </Button>
        </div>
      )}
    </>
  );
}
