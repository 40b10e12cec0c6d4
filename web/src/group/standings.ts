import type { Result } from "../net/api";
import type { PlayerTotals, Standings, State } from "../net/wire";
import { useFetched } from "../ui/useFetched";

/** The room's standings, fetched again whenever something that they show has changed. */
export function useStandings({ code, games, season, players }: State): Result<Standings> | undefined {
  // A face can be tapped through quickly, and people come and go, so only names count here.
  const names = players.map((player) => player.name).join();
  const fetched = useFetched<Standings>(`rooms/${code}/standings`, `${games} ${season} ${names}`);
  if (!fetched?.value) return fetched;
  const withFace = (totals: PlayerTotals): PlayerTotals => ({
    ...totals,
    face: players.find((player) => player.id === totals.player)?.face ?? totals.face,
  });
  return { value: { ...fetched.value, players: fetched.value.players.map(withFace) } };
}
