// What a room shows once it has an audience. A game without one loads none of it.
import { lazy } from "../ui/lazy";

export const Watcher = lazy(async () => (await import("./Watcher")).Watcher, ["crowd"]);
export const CrowdNeedle = lazy(async () => (await import("./Crowd")).CrowdNeedle, ["crowd"]);
export const CrowdResult = lazy(async () => (await import("./Crowd")).CrowdResult, ["crowd"]);
