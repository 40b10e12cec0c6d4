//go:build unix

package postgres

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"wavelength/internal/store"
	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
	"wavelength/test/testkit/storetest"
)

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Database {
		url := newDatabase(t)
		return storetest.Database{
			Open: func() store.Store { return join(t, url, "a").Store },
			Age: func(code string, by time.Duration) {
				must(t, pgtest.Exec(url, fmt.Sprintf(
					"UPDATE rooms SET saved_at = saved_at - interval '%[1]f s', flagged_at = flagged_at - interval '%[1]f s' WHERE code = '%[2]s'", by.Seconds(), code)))
			},
		}
	})
}

// elsewhere checks that another node owns a room, and returns that node's lease.
func elsewhere(t *testing.T, n testNode, code, owner string) context.Context {
	t.Helper()
	_, err := n.Open(t.Context(), code)
	found, ok := errors.AsType[*store.ElsewhereError](err)
	if !ok || found.URL != owner {
		t.Fatalf("Open returned %v, want the owner %s", err, owner)
	}
	return found.Lease
}

func fenced(t *testing.T, n testNode, r store.Record) {
	t.Helper()
	r.Rev, r.State, r.Cards = r.Rev+100, []byte("stale"), []byte("stale")
	if err := n.Save(t.Context(), r); !errors.Is(err, store.ErrFenced) {
		t.Fatalf("a save from an old epoch returned %v", err)
	}
	if err := n.Delete(t.Context(), r.Code, r.Epoch); !errors.Is(err, store.ErrFenced) {
		t.Fatalf("a deletion from an old epoch returned %v", err)
	}
}

func TestARoomHasOneOwnerUntilItIsReleased(t *testing.T) {
	url := newDatabase(t)
	a, b := join(t, url, "a"), join(t, url, "b")
	r := a.create(t, "BBBB")
	elsewhere(t, b, r.Code, "a")
	must(t, a.Save(t.Context(), r))

	must(t, a.Release(t.Context(), r.Code, r.Epoch))
	fenced(t, a, r)
	b.open(t, r.Code)
	must(t, a.Release(t.Context(), r.Code, r.Epoch))
	elsewhere(t, a, r.Code, "b")
}

func TestOpeningARoomAgainFencesTheOwnersLateSaves(t *testing.T) {
	a := join(t, newDatabase(t), "a")
	r := a.create(t, "BBBB")
	a.open(t, r.Code)
	fenced(t, a, r)
}

func TestOfNodesThatOpenAFreeRoomTogetherOneGetsIt(t *testing.T) {
	url := newDatabase(t)
	nodes := []testNode{join(t, url, "a"), join(t, url, "b"), join(t, url, "c")}
	for i := range 30 {
		r := nodes[0].create(t, fmt.Sprint("R", i))
		must(t, nodes[0].Release(t.Context(), r.Code, r.Epoch))
		var owners atomic.Int64
		var all sync.WaitGroup
		for _, n := range nodes {
			all.Go(func() {
				_, err := n.Open(t.Context(), r.Code)
				if _, lost := errors.AsType[*store.ElsewhereError](err); err == nil {
					owners.Add(1)
				} else if !lost {
					t.Error(err)
				}
			})
		}
		if all.Wait(); owners.Load() != 1 {
			t.Fatalf("%d nodes got the room", owners.Load())
		}
	}
}

func TestLeavingFreesEveryRoomAndTellsTheOtherNodes(t *testing.T) {
	url := newDatabase(t)
	a, b := join(t, url, "a"), join(t, url, "b")
	first, second := a.create(t, "BBBB"), a.create(t, "CCCC")
	lease := elsewhere(t, b, first.Code, "a")
	a.BeginLeaving()
	must(t, a.Close())
	b.open(t, first.Code)
	b.open(t, second.Code)
	await(t, "the end of the owner's lease", lease.Done())
}

func TestRenewalsKeepRoomsWithoutWritingToThem(t *testing.T) {
	t.Parallel()
	url := newDatabase(t)
	a, b := join(t, url, "a"), join(t, url, "b")
	r := a.create(t, "BBBB")
	lease := elsewhere(t, b, r.Code, "a")
	const rowVersion = "SELECT xmin::text FROM rooms"
	before, firstEnd := one[string](t, url, rowVersion), one[string](t, url, "SELECT max(expires_at)::text FROM leases")
	testkit.Eventually(t, "the first lease time to pass", func() bool { return one[bool](t, url, "SELECT now() > '"+firstEnd+"'") })

	elsewhere(t, b, r.Code, "a")
	if after := one[string](t, url, rowVersion); after != before || lease.Err() != nil || len(a.dropped) > 0 {
		t.Fatalf("row version %s then %s; lease %v; rooms dropped %d times", before, after, lease.Err(), len(a.dropped))
	}
}

// A machine's own timers stand still while it is suspended.
func TestTheDatabasesClockOverrulesTheNodes(t *testing.T) {
	url := newDatabase(t)
	a, b := join(t, url, "a"), join(t, url, "b")
	r := a.create(t, "BBBB")
	must(t, pgtest.Exec(url, "UPDATE leases SET expires_at = now() - interval '1 minute' WHERE url = 'a'"))
	b.open(t, r.Code)
	fenced(t, a, r)

	await(t, "the rooms to be dropped", a.dropped)
	testkit.Eventually(t, "a new lease", func() bool { return a.Ping(t.Context()) == nil })
	fenced(t, a, r)
	elsewhere(t, a, r.Code, "b")
}

func TestAnOldOwnersLateSaveIsNeverStored(t *testing.T) {
	t.Parallel()
	url := newDatabase(t)
	cable, err := pgtest.NewCable(url)
	must(t, err)
	defer cable.Close()
	a, b := join(t, cable.URL, "a"), join(t, url, "b")
	r := a.create(t, "BBBB")
	must(t, a.Save(t.Context(), r)) // prepares the statement, so the next one goes out whole

	cable.Cut()
	r.Rev, r.State = 50, []byte("late")
	if err := a.Save(t.Context(), r); err == nil {
		t.Fatal("a save was acknowledged through a cut cable")
	}
	await(t, "the rooms to be dropped", a.dropped)
	testkit.Eventually(t, "the lease to run out", func() bool { _, err := b.Open(t.Context(), r.Code); return err == nil })

	cable.Mend()
	testkit.Eventually(t, "a new lease", func() bool { return a.Ping(t.Context()) == nil })
	fenced(t, a, r)
	if got := b.open(t, r.Code); string(got.State) != "new" {
		t.Fatalf("the room holds %q", got.State)
	}
}
