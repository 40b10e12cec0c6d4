import "./device/polyfills";
import { render } from "preact";
import { App } from "./App";
import "./bundled";
import { allowTranslators } from "./device/translator";
import { loadLanguage, preferredLanguage } from "./i18n/i18n";
import { loadChunk } from "./net/chunks";
import { finishEarlyJoin } from "./room/earlyJoin";
import "./styles/index.css";
import { guardTaps } from "./ui/tapGuard";

// The built chunks call loadChunk by this name, and start.js looks for it to know that this script ran.
Object.assign(window, { loadChunk });
guardTaps();
void loadLanguage(preferredLanguage()).then(() => {
  const root = document.getElementById("app") as HTMLElement;
  // Preact keeps the early join form's elements, so that the keyboard stays up.
  root.querySelector(".splash")?.remove();
  render(<App />, root);
  finishEarlyJoin();
  allowTranslators(root);
});
