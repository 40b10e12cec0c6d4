package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestMistakesAboutADatabaseAreExplainedWithoutItsPassword(t *testing.T) {
	url := "postgres://wavelength:hunter2@" + testkit.SpareAddr(t) + "/wavelength"
	inUse := []string{"WAVELENGTH_DATABASE_URL=" + url}
	empty := t.TempDir()
	for _, c := range []struct {
		env, args []string
		exit      int
		says      string
	}{
		{inUse, nil, 1, "cannot use --database-url"},
		{inUse, []string{"backup", filepath.Join(empty, "copy")}, 1, "pg_dump"},
		{inUse, []string{"backup", "--database-url=", filepath.Join(empty, "copy")}, 1, "wavelength.db"},
		{inUse, []string{"move-rooms", "--data", empty}, 1, "no rooms to move"},
		{nil, []string{"move-rooms"}, 2, "needs --database-url"},
		{nil, []string{"--advertise", "http://127.0.0.1:8080"}, 2, "needs --database-url"},
		{inUse, []string{"--advertise", "http://127.0.0.1:8080/play"}, 2, "without a path"},
		{inUse, []string{"--advertise", "http://0.0.0.0:8080"}, 2, "own address"},
		{inUse, []string{"--advertise", "http://:8080"}, 2, "own address"},
		{inUse, []string{"--advertise", url}, 2, "must look like"},
		{nil, []string{url}, 2, `no command "postgres://wavelength:***@127.`},
		{nil, []string{`postgres://wavelength:"x@\hunter2@h1:5432,h2/wavelength`}, 2, `"postgres://wavelength:***@h1:5432,h2/wavelength"`},
		{[]string{"WAVELENGTH_PUBLIC_URL=" + url}, nil, 2, "like https://example.com or https://example.com/play"},
		{nil, []string{"--data", filepath.Join(os.DevNull, "x") + "/" + url}, 1, "wavelength:***@127."},
		{nil, []string{"--database-url", "mysql://a:hunter2@b/c"}, 1, "like postgres://USER@HOST:5432/NAME, with valid options, and with any of @ / ?"},
		{nil, []string{"move-rooms", url}, 2, "does not take"},
		{nil, []string{"serve", "postgres:///wavelength?password=hunter2"}, 2, "does not take"},
	} {
		got := testkit.Run(t, c.env, c.args...)
		if got.Exit != c.exit || !strings.Contains(got.Stderr, c.says) || strings.Count(got.Stderr, "\n") != 1 || strings.Contains(got.Stderr, "hunter2") {
			t.Errorf("%v: want exit %d and %q, got %+v", c.args, c.exit, c.says, got)
		}
	}
	if left, err := os.ReadDir(empty); err != nil || len(left) > 0 {
		t.Errorf("the failed commands left %v, %v", left, err)
	}
	if help := testkit.Run(t, inUse, "--help").Stdout; !strings.Contains(help, "--database-url") || strings.Contains(help, "hunter2") {
		t.Errorf("the help is %s", help)
	}
}
