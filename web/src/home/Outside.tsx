import type { VNode } from "preact";
import { parseWatchCode } from "../audience/watchCode";
import { SeatArrival } from "../group/SeatArrival";
import { seatSecret } from "../group/seatSecret";
import { parseCode } from "../router";
import { lazy } from "../ui/lazy";
import { Home } from "./Home";

const HowToPlay = lazy(async () => (await import("../learn/HowToPlay")).HowToPlay, ["help", "practice"]);
const Practice = lazy(async () => (await import("../learn/Practice")).Practice, ["practice"]);
const OneDeviceSetup = lazy(async () => (await import("./OneDeviceSetup")).OneDeviceSetup, ["menus"]);
const BigScreen = lazy(async () => (await import("../screen/BigScreen")).BigScreen, ["screen", "control"]);
const WatchPage = lazy(async () => (await import("../audience/WatchPage")).WatchPage, ["crowd"]);

/** Every address but a room's own. */
export function Outside({ name }: { name: string }): VNode {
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
  const watchCode = parseWatchCode(name);
  if (watchCode) return <WatchPage key={watchCode} code={watchCode} />;
  const code = parseCode(name);
  const secret = seatSecret.value;
  return code && secret ? <SeatArrival key={secret} code={code} secret={secret} /> : <Home lost={name !== ""} />;
}
