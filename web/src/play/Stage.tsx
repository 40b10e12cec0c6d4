import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act, stepOf } from "../net/session";
import type { Countdown as TimeLeft } from "../net/wire";
import { can, seatOf } from "../people/people";
import { Reactions } from "../talk/Reactions";
import { Said } from "../talk/Said";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { aside } from "./aside";
import { Countdown } from "./Countdown";
import { Prompt, type Words } from "./Prompt";
import { Table, type TableProps } from "./Table";
import { TimerButtons } from "./Timer";

export const Peek = lazy(async () => (await import("./Peek")).Peek);
const Unblock = lazy(async () => (await import("./Unblock")).Unblock, ["menus", "unblock"]);
const HandOver = lazy(async () => (await import("./HandOver")).HandOver, ["asides"]);

export interface StageProps extends TableProps {
  look?: string;
  words: Words;
  /** On one device, who must hold it before this step is shown. It is asked for again whenever `turn` changes. */
  handOver?: { to?: string; turn: string | number };
  /** A line under the faces, such as who is awaited. */
  caption?: string;
  feature?: ComponentChildren;
  children?: ComponentChildren;
}

/** One step of a game: what is going on, the thing itself, what this viewer can do, and everyone else. */
export function Stage(props: StageProps): VNode {
  const { view, look = "", words, lead, handOver, caption, feature, table, children } = props;
  const [taken, setTaken] = useState<string>();
  const turn = `${handOver?.to}/${handOver?.turn}`;
  const passTo = view.oneDevice && taken !== turn && handOver?.to;
  const timer = (view.round as { timer?: TimeLeft } | undefined)?.timer;
  const held = timer?.kind === "audience";
  const stuck = !held && (view.blocked || (view.phase === "guess" && !view.waiting.length));
  const step = stepOf(view);

  return (
    <div class={passTo ? "stage" : `stage ${look}`} data-phase={view.phase} data-round={view.round?.number}>
      <div class="clock">
        {timer ? <Countdown timer={timer} view={view} /> : can(view, "timer") && <TimerButtons key={step} />}
      </div>
      {passTo ? (
        <HandOver key={turn} view={view} to={passTo} onTake={() => setTaken(turn)} />
      ) : (
        <>
          <Prompt view={view} words={held ? [aside("crowd.held"), aside("crowd.held.how")] : words} />
          <div class="feature">{feature}</div>
          {/* A new key for each step, so that a press which began on one step's button cannot end on the next's. */}
          <div key={step} class="controls stack">
            {can(view, "pass") && lead && !seatOf(view, lead)?.present && (
              <Button look="main" onPress={() => act({ type: "pass" })}>
                {t("passTurn")}
              </Button>
            )}
            {children}
            {stuck && <Unblock view={view} />}
          </div>
          <div class="table">
            {table ?? <Table {...props} />}
            <div class="caption">
              <p class="waiting">{!held && caption}</p>
              <Said view={view} />
            </div>
            {can(view, "react") && !view.oneDevice && <Reactions />}
          </div>
        </>
      )}
    </div>
  );
}
