import type { VNode } from "preact";
import { seatSecret } from "./group/seatSecret";
import { Entrance } from "./room/Entrance";
import { parseCode, route } from "./router";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/Toast";
import { TapShield } from "./ui/tapGuard";

const Outside = lazy(async () => (await import("./home/Outside")).Outside, ["home", "turn"]);
const HowToPlay = lazy(async () => (await import("./learn/HowToPlay")).HowToPlay, ["help", "practice", "home"]);
const Practice = lazy(async () => (await import("./learn/Practice")).Practice, ["practice"]);
const OneDeviceSetup = lazy(
  async () => (await import("./home/OneDeviceSetup")).OneDeviceSetup,
  ["menus", "home", "turn"],
);
const BigScreen = lazy(async () => (await import("./screen/BigScreen")).BigScreen, ["screen", "home"]);

function screenFor(name: string): VNode {
  switch (name) {
    case "how-to-play":
      return <HowToPlay />;
    case "practice":
      return <Practice />;
    case "one-device":
      return <OneDeviceSetup />;
    case "screen":
      return <BigScreen />;
  }
  const code = parseCode(name);
  return code && !seatSecret.value ? <Entrance key={code} code={code} /> : <Outside name={name} />;
}

export function App(): VNode {
  return (
    <>
      {screenFor(route.value)}
      <Toast />
      <TapShield />
    </>
  );
}
