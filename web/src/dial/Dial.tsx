import { computed, effect, type ReadonlySignal, untracked, useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide";
import type { ComponentChildren, TargetedPointerEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { type Card, MAX_POSITION, MIDDLE } from "../net/wire";
import { Button } from "../ui/Button";
import { Face, type FaceProps, WedgeNumbers } from "./Face";
import { clamp, degrees, percent, positionAt, RIM, VIEW_BOX } from "./geometry";
import { Spectrum, worded } from "./Spectrum";

type Position = ReadonlySignal<number | undefined>;

interface DialProps extends FaceProps {
  needle: Position;
  /** A private needle beside the first. It is then the one that moves. */
  own?: Position;
  /** What each needle carries, drawn in the box TIP. */
  tip?: ComponentChildren;
  ownTip?: ComponentChildren;
  /** Drawn over the face, and under the wedges' numbers. */
  marks?: ComponentChildren;
  card?: Card;
  /** What was scored, shown on the hub. */
  points?: number;
  look?: string;
  onMove?: (pos: number) => void;
  children?: ComponentChildren;
}

const NUDGE = 10;
const KEY_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -NUDGE,
  ArrowDown: -NUDGE,
  ArrowRight: NUDGE,
  ArrowUp: NUDGE,
  PageDown: -10 * NUDGE,
  PageUp: 10 * NUDGE,
  Home: -MAX_POSITION,
  End: MAX_POSITION,
};

interface NeedleProps {
  at: Position;
  finger?: Position;
  look: string;
  tip?: ComponentChildren;
}

/** Where a face goes on a needle. */
export const TIP = { x: -17, y: -194, width: 34, height: 34 };

// A layer of its own, turned by a signal: a drag repaints nothing and renders nothing.
function Needle({ at, finger, look, tip }: NeedleProps): VNode {
  const turn = (): string => {
    const pos = finger?.value ?? at.value;
    if (pos === undefined) return "visibility:hidden";
    return `transform:rotate(${degrees(pos)}deg);${finger?.value === undefined ? "" : "transition:none"}`;
  };
  const style = useMemo(() => computed(turn), [at, finger]);
  return (
    <div class={`needle ${look}`} style={style}>
      <svg class="layer" viewBox={VIEW_BOX} aria-hidden="true">
        <path class="arm" d={`M-7 0L-2 ${14 - RIM}H2L7 0Z`} />
        <circle cy={11 - RIM} r="8.5" />
        {tip}
      </svg>
    </div>
  );
}

/** The dial knows no rules: it draws what it is given, and reports where it is dragged. */
export function Dial(props: DialProps): VNode {
  const { needle, own, tip, ownTip, marks, card, points, look = "", onMove, children, ...face } = props;
  const surface = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointer: number; box: DOMRect } | undefined>(undefined);
  // While a finger is down the needle follows it, whatever the server says.
  const finger = useSignal<number | undefined>(undefined);
  const position = (): number => (onMove && own?.value) ?? needle.value ?? MIDDLE;
  const { left, right } = card ? worded(card) : { left: t("side.left"), right: t("side.right") };
  const describe = (pos: number): string => t("dial.position", { left, right, percent: percent(pos) });

  const release = (): void => {
    grip.current = finger.value = undefined;
  };
  if (!onMove && grip.current) release();

  const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (grip.current?.pointer !== event.pointerId) return;
    const { x, y, width } = grip.current.box;
    finger.value = positionAt(event.clientX - x - width / 2, event.clientY - y - width / 2);
    onMove?.(finger.value);
  };
  const grab = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (grip.current || event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { pointer: event.pointerId, box: event.currentTarget.getBoundingClientRect() };
    drag(event);
  };
  const step = (by: number): void => onMove?.(clamp(position() + by));
  const press = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(event.shiftKey ? Math.sign(by) : by);
  };

  // Set outside of rendering, for the same reason as the needle's turn.
  useLayoutEffect(() =>
    effect(() => {
      surface.current?.setAttribute("aria-valuenow", `${position()}`);
      surface.current?.setAttribute("aria-valuetext", describe(position()));
    }),
  );

  const { target, centre } = face;
  return (
    <div class={`dial ${look}`}>
      <div class="dial-body">
        <Face {...face} />
        {marks}
        <div class="arms">
          <Needle at={needle} finger={own ? undefined : finger} look="shared" tip={tip} />
          {own && <Needle at={own} finger={finger} look="own" tip={ownTip} />}
        </div>
        <svg class="layer top" viewBox={VIEW_BOX} aria-hidden="true">
          {target !== undefined && <WedgeNumbers target={target} centre={centre} />}
          <circle class="hub" r="25" />
          <circle class="cap" r="13" />
        </svg>
        {!!points && (
          <div class="hub-points">
            <svg viewBox="-36 -36 72 72" aria-hidden="true">
              <circle r="34" />
              <text y="16">{points}</text>
            </svg>
          </div>
        )}
        <div
          ref={surface}
          class="dial-surface"
          role="slider"
          tabIndex={onMove ? 0 : -1}
          aria-label={t(own && onMove ? "dial.own" : "dial.label")}
          aria-readonly={!onMove}
          aria-valuemin={0}
          aria-valuemax={MAX_POSITION}
          aria-valuenow={untracked(position)}
          onPointerDown={onMove && grab}
          onPointerMove={drag}
          onLostPointerCapture={(event) => grip.current?.pointer === event.pointerId && release()}
          onKeyDown={onMove && press}
        />
      </div>
      {children}
      {target !== undefined && <p class="visually-hidden">{t("dial.target", { where: describe(target) })}</p>}
      {onMove && (
        <div class="nudges">
          <Button look="round" repeats icon={ChevronLeft} label={t("dial.nudgeLeft")} onPress={() => step(-NUDGE)} />
          <Button look="round" repeats icon={ChevronRight} label={t("dial.nudgeRight")} onPress={() => step(NUDGE)} />
        </div>
      )}
      {card && <Spectrum card={card} />}
    </div>
  );
}
