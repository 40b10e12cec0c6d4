import { Timer } from "lucide";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../device/sound";
import { t } from "../i18n/i18n";
import { act, arrivedAt, connected } from "../net/session";
import { TIMER_LENGTHS, type Countdown as TimeLeft } from "../net/wire";
import { Button } from "../ui/Button";

const URGENT_SECONDS = 5;

/** Counts from the time left when the state arrived, so the phone's clock plays no part. */
export function msLeft(timer: TimeLeft): number {
  return Math.max(0, timer.leftMs - (performance.now() - arrivedAt.value));
}

/** It stands still when the server's clock does, and when the server cannot be reached and may be down. */
export function Countdown({ timer, quiet }: { timer: TimeLeft & { stopped?: boolean }; quiet?: boolean }): VNode {
  const [, tick] = useState(0);
  const running = connected.value && !timer.stopped;
  const left = useRef(timer.leftMs);
  if (connected.value) left.current = running ? msLeft(timer) : timer.leftMs;
  const leftMs = left.current;
  const count = Math.ceil(leftMs / 1000);
  const urgent = running && !quiet && count <= URGENT_SECONDS;
  useEffect(() => {
    const next = running && leftMs ? setTimeout(() => tick(leftMs), (leftMs % 1000) + 5) : undefined;
    return () => clearTimeout(next);
  }, [leftMs, running]);
  useEffect(() => {
    if (urgent) play("tick");
  }, [count]);
  return (
    <p
      class={`countdown ${urgent ? "urgent" : ""} ${running ? "" : "stopped"}`}
      style={`--left:${Math.min(1, count / timer.seconds)}`}
      role="timer"
      aria-label={t("timer.left", { count })}
    >
      {count}
    </p>
  );
}

export function TimerButtons(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="round quiet" icon={Timer} label={t("timer.hurry")} pressed={open} onPress={() => setOpen(!open)} />
      {open && (
        <div class="timers">
          {TIMER_LENGTHS.map((seconds) => (
            <Button key={seconds} onPress={() => act({ type: "timer", seconds })}>
              {t("timer.seconds", { seconds })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
