import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide";
import type { ComponentChildren, TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { type Card, MAX_POSITION, MIDDLE } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Face, type FaceProps } from "./Face";
import { clamp, degrees, percent, positionAt, RIM, VIEW_BOX } from "./geometry";

type Position = ReadonlySignal<number | undefined>;

interface DialProps extends FaceProps {
  needle: Position;
  /** A watcher's own needle, which then is the one that moves. */
  own?: Position;
  card?: Card;
  /** What the needle scored, shown on its hub. */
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

// A layer of its own, turned by a signal: a drag repaints nothing and renders nothing.
function Needle({ at, finger, look }: { at: Position; finger?: Position; look: string }): VNode {
  const style = useComputed(() => {
    const pos = finger?.value ?? at.value;
    if (pos === undefined) return "visibility:hidden";
    return `transform:rotate(${degrees(pos)}deg);${finger?.value === undefined ? "" : "transition:none"}`;
  });
  return (
    <div class={`needle ${look}`} style={style}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <path d={`M-6.5 0L-1.3 ${14 - RIM}H1.3L6.5 0Z`} />
        <circle cy={11 - RIM} r="8.5" />
        <circle class="hub" r="25" />
        <circle class="cap" r="13" />
      </svg>
    </div>
  );
}

/** The dial knows no rules: it draws what it is given, and reports where it is dragged. */
export function Dial({ needle, own, card, points, look = "", onMove, children, ...face }: DialProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointer: number; box: DOMRect } | undefined>(undefined);
  // While a finger is down the needle follows it, whatever the server says.
  const finger = useSignal<number | undefined>(undefined);
  const moved = own ?? needle;
  const ends = { left: card?.left ?? t("side.left"), right: card?.right ?? t("side.right") };
  const describe = (pos: number): string => t("dial.position", { ...ends, percent: percent(pos) });
  const spoken = useRef(describe);
  spoken.current = describe;

  const release = (): void => {
    grip.current = finger.value = undefined;
  };
  if (!onMove && grip.current) release();

  const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (grip.current?.pointer !== event.pointerId) return;
    const { left, top, width } = grip.current.box;
    finger.value = positionAt(event.clientX - left - width / 2, event.clientY - top - width / 2);
    onMove?.(finger.value);
  };
  const grab = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (grip.current || event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { pointer: event.pointerId, box: event.currentTarget.getBoundingClientRect() };
    drag(event);
  };
  const step = (by: number): void => onMove?.(clamp((moved.peek() ?? MIDDLE) + by));
  const press = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(event.shiftKey ? Math.sign(by) : by);
  };

  useSignalEffect(() => {
    const pos = moved.value ?? MIDDLE;
    surface.current?.setAttribute("aria-valuenow", `${pos}`);
    surface.current?.setAttribute("aria-valuetext", spoken.current(pos));
  });

  const { target } = face;
  const now = moved.peek() ?? MIDDLE;
  return (
    <div class={`dial ${look}`}>
      <div
        ref={surface}
        class="dial-surface"
        role="slider"
        tabIndex={onMove ? 0 : -1}
        aria-label={t(own ? "dial.own" : "dial.label")}
        aria-readonly={!onMove}
        aria-valuemin={0}
        aria-valuemax={MAX_POSITION}
        aria-valuenow={now}
        aria-valuetext={describe(now)}
        onPointerDown={onMove && grab}
        onPointerMove={drag}
        onLostPointerCapture={(event) => grip.current?.pointer === event.pointerId && release()}
        onKeyDown={onMove && press}
      >
        <Face {...face} />
        <Needle at={needle} finger={own ? undefined : finger} look="shared" />
        {own && <Needle at={own} finger={finger} look="own" />}
        {!!points && <b class="hub-points">{points}</b>}
      </div>
      {children}
      {target !== undefined && <p class="visually-hidden">{t("dial.target", { where: describe(target) })}</p>}
      {onMove && (
        <div class="nudges">
          <Button look="round" icon={ChevronLeft} label={t("dial.nudgeLeft")} onPress={() => step(-NUDGE)} />
          <Button look="round" icon={ChevronRight} label={t("dial.nudgeRight")} onPress={() => step(NUDGE)} />
        </div>
      )}
      {card && <Spectrum card={card} />}
    </div>
  );
}

export function Spectrum({ card }: { card: Card }): VNode {
  const long = [card.left, card.right].some((label) => label.length > 32 || /\S{14}/.test(label));
  return (
    <span class={long ? "spectrum long" : "spectrum"}>
      <span>
        <Icon of={ChevronLeft} />
        <bdi>{card.left}</bdi>
      </span>{" "}
      <span>
        <bdi>{card.right}</bdi>
        <Icon of={ChevronRight} />
      </span>
    </span>
  );
}
