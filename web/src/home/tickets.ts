import { deviceKey, keepSeat } from "../device/identity";
import { language } from "../i18n/i18n";
import { post, type Result, request } from "../net/api";
import type { Door, NewRoom, Seat, Ticket } from "../net/wire";

export async function obtain(path: string, body: object): Promise<Result<Ticket>> {
  const result = await post<Ticket>(path, { key: deviceKey(), ...body });
  if (result.value?.token) keepSeat(result.value);
  return result;
}

export function createRoom(room: NewRoom): Promise<Result<Ticket>> {
  return obtain("rooms", { ...room, language: language.peek() });
}

export function joinRoom(code: string, name: string): Promise<Result<Ticket>> {
  return obtain(`rooms/${code}/players`, { name });
}

export function claimSeat(code: string, player: string): Promise<Result<Ticket>> {
  return obtain(`rooms/${code}/claims`, { player });
}

export function readDoor(code: string): Promise<Result<Door>> {
  return request(`rooms/${code}`);
}

/** The seat that may belong to someone who gives this name. */
export function seatNamed(door: Door | undefined, name: string): Seat | undefined {
  const plain = (text: string): string => text.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  return door?.players.find((player) => plain(player.name) === plain(name));
}
