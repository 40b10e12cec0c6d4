import type { VNode } from "preact";
import { SeatArrival } from "../group/SeatArrival";
import { seatSecret } from "../group/seatSecret";
import { parseCode } from "../router";
import { Home } from "./Home";

/** An address that opens no room yet: a link to a seat, or else the home page. */
export function Outside({ name }: { name: string }): VNode {
  const code = parseCode(name);
  const secret = seatSecret.value;
  return code && secret ? <SeatArrival key={secret} code={code} secret={secret} /> : <Home lost={name !== ""} />;
}
