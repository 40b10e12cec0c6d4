import { ChevronRight } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { codeHidden } from "../device/hiddenCode";
import { listOf, t } from "../i18n/i18n";
import { Avatar } from "../people/Avatar";
import { Button, Link } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { type OwnRoom, useOwnRooms } from "./doors";
import { useTurnTitle } from "./useTurnTitle";

const FIRST_SHOWN = 2;
const FACES = 3;

// It has its full height before the server answers, so that the form below it does not jump.
function RoomLink({ code, door }: OwnRoom): VNode {
  const others = door?.players.filter((player) => player.id !== door.you) ?? [];
  const faces = others.length ? others : (door?.players ?? []);
  const about = door && [t(`mode.${door.mode}`), listOf(others.map((player) => player.name))].filter(Boolean);
  return (
    <Link to={code} look={door?.pending ? "listed awaited" : "listed"}>
      <span class="huddle">
        {faces.slice(0, FACES).map(({ id, face }) => (
          <Avatar key={id} face={face} />
        ))}
      </span>
      <span class="grow">
        <bdi class="display" translate={false}>
          {door?.group ?? (codeHidden.value ? "••••" : code)}
        </bdi>{" "}
        <small>{about?.join(" · ")}</small>
      </span>{" "}
      {door?.pending ? <b class="tag">{t("yourTurn", { count: door.pending })}</b> : <Icon of={ChevronRight} />}
    </Link>
  );
}

/** This browser's latest rooms, and every room where clues wait. */
export function MyRooms(): VNode | null {
  const rooms = useOwnRooms(FIRST_SHOWN);
  const [all, setAll] = useState(false);
  useTurnTitle(rooms.reduce((sum, { door }) => sum + (door?.pending ?? 0), 0));
  if (!rooms.length) return null;
  const first = rooms.filter(({ door }, i) => i < FIRST_SHOWN || door?.pending);
  return (
    <nav class="my-rooms" aria-label={t("myRooms")}>
      {(all ? rooms : first).map((room) => (
        <RoomLink key={room.code} {...room} />
      ))}
      {first.length < rooms.length && (
        <Button look="quiet" onPress={() => setAll(!all)}>
          {all ? t("myRooms.fewer") : t("myRooms.all", { count: rooms.length })}
        </Button>
      )}
    </nav>
  );
}
