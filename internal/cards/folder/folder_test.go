package folder

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wavelength/internal/cards/importer"
)

func write(t *testing.T, files map[string]string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestEachFileIsADeckWithANameOfItsOwn(t *testing.T) {
	dir := write(t, map[string]string{
		"Office.csv": "Dull,Fun\nShort,Long\n", "Office.txt": "Cold - Hot\nCold - Hot\n", "food.txt": "Raw - Burnt\n",
		"notes.pdf": "%PDF-", ".hidden": "Up - Down\n", "old/deck.txt": "Up - Down\n",
	})
	var log strings.Builder
	decks, err := Read(dir, slog.New(slog.NewTextHandler(&log, nil)))
	var got []string
	for _, d := range decks {
		got = append(got, fmt.Sprint(d.ID, ":", len(d.Cards)))
	}
	if want := "[Office:2 Office+:1 food+:1]"; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v, %v; want %s", got, err, want)
	}
	for _, want := range []string{"notes.pdf: the file is a PDF", `file=Office.txt note="line 2`} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("the log lacks %q:\n%s", want, &log)
		}
	}
}

func TestAMissingFolderIsAnError(t *testing.T) {
	if _, err := Read(filepath.Join(t.TempDir(), "none"), slog.Default()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestAFileOverTheLimitIsRefusedRatherThanCut(t *testing.T) {
	dir := write(t, map[string]string{"big.txt": "Cold - Hot" + strings.Repeat("\n", importer.MaxFileBytes)})
	_, err := ReadFile(filepath.Join(dir, "big.txt"))
	if bad, ok := errors.AsType[*importer.Error](err); !ok || bad.Problem != importer.ProblemTooBig {
		t.Errorf("got %v", err)
	}
}
