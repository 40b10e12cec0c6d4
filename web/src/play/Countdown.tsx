import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../device/sound";
import { t } from "../i18n/i18n";
import { connected } from "../net/session";
import type { Countdown as TimeLeft } from "../net/wire";
import type { ViewProps } from "../people/people";
import { msLeft } from "./Timer";

const URGENT_SECONDS = 5;

/** It stands still when the server's clock does, and when the server cannot be reached and may be down. */
export function Countdown({ view, timer }: ViewProps & { timer: TimeLeft }): VNode {
  const [, tick] = useState(0);
  const running = connected.value && !view.clockStopped;
  const left = useRef(timer.leftMs);
  if (connected.value) left.current = running ? msLeft(timer) : timer.leftMs;
  const leftMs = left.current;
  const count = Math.ceil(leftMs / 1000);
  const urgent = running && view.phase !== "reveal" && count <= URGENT_SECONDS;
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
