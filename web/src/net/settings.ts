import { unanswered } from "./outbox";
import { act } from "./session";
import type { Settings, SettingsChange, State } from "./wire";

export function configure(settings: SettingsChange): void {
  void act({ type: "settings", settings });
}

/** The settings with the changes that are still on their way, so that quick taps build on each other. */
export function intended({ settings }: State): Settings {
  return Object.assign({}, settings, ...unanswered.value.map((action) => action.settings));
}
