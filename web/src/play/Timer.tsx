import { Timer } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { play } from "../device/sound";
import { t } from "../i18n/i18n";
import { act, arrivedAt } from "../net/session";
import { TIMER_LENGTHS, type Countdown as TimeLeft } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

const URGENT_SECONDS = 5;

/** Counts down from the time left when the state arrived, so the phone's clock plays no part. */
export function Countdown({ timer }: { timer: TimeLeft }): VNode {
  const [, tick] = useState(0);
  const leftMs = Math.max(0, timer.leftMs - (performance.now() - arrivedAt.value));
  const count = Math.ceil(leftMs / 1000);
  useEffect(() => {
    const next = leftMs ? setTimeout(() => tick(leftMs), (leftMs % 1000) + 5) : undefined;
    return () => clearTimeout(next);
  }, [leftMs]);
  useEffect(() => {
    if (count <= URGENT_SECONDS) play("tick");
  }, [count]);
  return (
    <p
      class={`countdown ${count <= URGENT_SECONDS ? "urgent" : ""}`}
      style={`--left:${count / timer.seconds}`}
      role="timer"
      aria-label={t("timer.left", { count })}
    >
      {count}
    </p>
  );
}

export function TimerButtons(): VNode {
  return (
    <div class="row timers">
      <span class="hint">
        <Icon of={Timer} /> {t("timer.hurry")}
      </span>
      {TIMER_LENGTHS.map((seconds) => (
        <Button key={seconds} onPress={() => act({ type: "timer", seconds })}>
          {t("timer.seconds", { seconds })}
        </Button>
      ))}
    </div>
  );
}
