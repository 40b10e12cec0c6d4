import { Timer } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act, arrivedAt } from "../net/session";
import { TIMER_LENGTHS, type Countdown as TimeLeft } from "../net/wire";
import { Button } from "../ui/Button";

/** Counts from the time left when the state arrived, so the phone's clock plays no part. */
export function msLeft(timer: TimeLeft): number {
  return Math.max(0, timer.leftMs - (performance.now() - arrivedAt.value));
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
