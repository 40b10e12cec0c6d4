//go:build unix

package postgres

import (
	"bytes"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"wavelength/internal/store"
	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

func TestNodesThatStartTogetherMigrateOnceAndShareASecret(t *testing.T) {
	url := newDatabase(t)
	secrets := make([][]byte, 6)
	var all sync.WaitGroup
	for i := range secrets {
		all.Go(func() {
			db, err := Connect(t.Context(), url)
			if err != nil {
				t.Error(err)
				return
			}
			secrets[i] = db.Secret()
			db.Close()
		})
	}
	all.Wait()
	for _, secret := range secrets {
		if len(secret) != 32 || !bytes.Equal(secret, secrets[0]) {
			t.Fatalf("the secrets are %x", secrets)
		}
	}
	if runs := one[int](t, url, "SELECT count(*) FROM "+versionTable+" WHERE version_id = 1"); runs != 1 {
		t.Fatalf("the first migration ran %d times", runs)
	}
	if bytes.Equal(connect(t, newDatabase(t)).Secret(), secrets[0]) {
		t.Fatal("two databases have one secret")
	}
}

func TestANewerSchemaIsRefusedWithoutAWrite(t *testing.T) {
	url := newDatabase(t)
	connect(t, url).Close()
	must(t, pgtest.Exec(url, "INSERT INTO "+versionTable+" (version_id, is_applied) VALUES (999, true)"))
	// Any write would fail with another error.
	if _, err := Connect(t.Context(), url+"&default_transaction_read_only=on"); !errors.Is(err, store.ErrNewerSchema) {
		t.Fatalf("Connect returned %v", err)
	}
}

func TestSavesWaitForTheDiskWhateverTheServersDefault(t *testing.T) {
	url := newDatabase(t)
	for configured, want := range map[string]string{"off": "on", "remote_apply": "remote_apply"} {
		var got string
		must(t, connect(t, url+"&synchronous_commit="+configured).pool.QueryRow(t.Context(), "SHOW synchronous_commit").Scan(&got))
		if got != want {
			t.Errorf("synchronous_commit %s became %s, want %s", configured, got, want)
		}
	}
}

func TestAURLMayNameSeveralServersOrASocket(t *testing.T) {
	down := testkit.SpareAddr(t)
	connect(t, strings.Replace(newDatabase(t), server.Addr, down+","+server.Addr, 1)+"&target_session_attrs=read-write")
	for url, host := range map[string]string{
		"postgres://wavelength@h1:5433,h2/wavelength":     "h1",
		"postgres://h1,h2:5433/wavelength":                "h1",
		"postgres://[::1]:5433,[::2]/wavelength":          "::1",
		"postgres:///wavelength?host=/var/run/postgresql": "/var/run/postgresql",
		"postgresql://wavelength:p%40ss@[::1]/wavelength": "::1",
	} {
		if config, err := parseURL(url); err != nil || config.ConnConfig.Host != host {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestNoErrorQuotesThePassword(t *testing.T) {
	for _, url := range []string{
		"postgres://wavelength:hunter2@ADDR/postgres",
		"postgres://wavelength@ADDR/postgres?password=hunter2",
		"postgres://wavelength:hunter2@ADDR/postgres?sslmode=nonsense",
		"postgres://wavelength:hunter2@ADDR/postgres?sslmode=verify-full&sslrootcert=/no/such/file",
		"postgres://wavelength:hunter2%zz@ADDR/postgres",
		"postgres://wavelength:x@hunter2@ADDR/postgres",
		"postgres://ADDR/hunter2@ADDR/postgres",
		"postgres://ADDR?hunter2@ADDR/postgres",
		"postgres://ADDR#hunter2@ADDR/postgres",
		"postgres://wavelength:hunter2/postgres",
		"mysql://wavelength:hunter2@ADDR/postgres",
		"wavelength:hunter2@ADDR/postgres",
		"password=x hunter2",
	} {
		_, err := Connect(t.Context(), strings.ReplaceAll(url, "ADDR", server.Addr))
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestReceivingIsSafeToRepeatAndOverwritesNothing(t *testing.T) {
	url := newDatabase(t)
	a := join(t, url, "a")
	receive := func(r store.Record, age time.Duration, want bool, wantErr error) {
		t.Helper()
		if added, err := a.db.Receive(t.Context(), store.Export{Record: r, SavedAt: time.Now().Add(-age)}); added != want || !errors.Is(err, wantErr) {
			t.Fatalf("Receive returned %v, %v; want %v, %v", added, err, want, wantErr)
		}
	}
	moved := store.Record{Code: "BBBB", Rev: 7, State: []byte("from SQLite"), Cards: []byte("cards")}
	receive(moved, 0, true, nil)
	played := a.open(t, moved.Code)
	played.Rev, played.State, played.Cards = 8, []byte("played on"), nil
	must(t, a.Save(t.Context(), played))
	receive(moved, 0, false, nil)
	receive(store.Record{Code: moved.Code, Rev: 9, State: []byte("another"), Cards: []byte("other")}, 0, false, store.ErrCodeTaken)
	receive(a.create(t, "CCCC"), 0, false, store.ErrCodeTaken)
	if got := a.open(t, moved.Code); string(got.State) != "played on" || string(got.Cards) != "cards" {
		t.Fatalf("the room holds %q and %q", got.State, got.Cards)
	}

	receive(store.Record{Code: "DDDD", State: []byte("old")}, 48*time.Hour, true, nil)
	receive(store.Record{Code: "FFFF", State: []byte("old"), Played: true}, 48*time.Hour, true, nil)
	if deleted, err := a.DeleteIdle(t.Context(), store.Keep{Unplayed: 24 * time.Hour, Played: 72 * time.Hour}); deleted != 1 || err != nil {
		t.Fatalf("a moved room did not keep its age and flags: deleted %d, %v", deleted, err)
	}
	if counted := one[int](t, url, "SELECT rooms FROM cluster"); counted != 3 {
		t.Fatalf("three rooms are counted as %d", counted)
	}
}
