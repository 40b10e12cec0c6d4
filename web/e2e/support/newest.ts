/**
 * The newest revision of each room that any bot or phone of this test was sent. States reach sockets
 * in any order, so a bot's state is only to be trusted once it has caught up with this.
 */
export const newest = new Map<string, number>();

export function noteRevision({ code, rev }: { code: string; rev: number }) {
  newest.set(code, Math.max(rev, newest.get(code) ?? 0));
}
