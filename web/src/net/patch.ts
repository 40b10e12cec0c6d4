import type { Patch, State } from "./wire";

type Op = Patch["ops"][number];

function edited(node: unknown, [key, ...rest]: string[], change: Op): unknown {
  if (key === undefined) return change.value;
  const isList = Array.isArray(node);
  const copy = (isList ? [...node] : { ...(node as object) }) as unknown[] & Record<string, unknown>;
  if (rest.length || change.op === "replace" || (change.op === "add" && !isList))
    copy[key] = edited(copy[key], rest, change);
  else if (change.op === "add") copy.splice(+key, 0, change.value);
  else if (isList) copy.splice(+key, 1);
  else delete copy[key];
  return copy;
}

/** Returns the state that a patch makes. What it does not change is shared with the old state. */
export function patched(state: State | undefined, { rev, ops }: Patch): State {
  return ops.reduce<unknown>((node, op) => edited(node, op.path.split("/").slice(1), op), { ...state, rev }) as State;
}
