import "./device/polyfills";
import { render } from "preact";
import { App } from "./App";
import { loadLanguage, preferredLanguage } from "./i18n/i18n";
import "./styles/index.css";
import { guardTaps } from "./ui/tapGuard";

guardTaps();
void loadLanguage(preferredLanguage()).then(() => render(<App />, document.getElementById("app") as HTMLElement));
