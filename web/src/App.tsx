import type { VNode } from "preact";
import { seatSecret } from "./group/seatSecret";
import { Entrance } from "./room/Entrance";
import { parseCode, route } from "./router";
import { lazy } from "./ui/lazy";
import { Toast } from "./ui/Toast";
import { TapShield } from "./ui/tapGuard";

const Outside = lazy(async () => (await import("./home/Outside")).Outside, ["home", "turn"]);

export function App(): VNode {
  const code = parseCode(route.value);
  return (
    <>
      {code && !seatSecret.value ? <Entrance key={code} code={code} /> : <Outside name={route.value} />}
      <Toast />
      <TapShield />
    </>
  );
}
