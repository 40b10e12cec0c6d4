package system

import (
	"encoding/json"
	"strings"
	"syscall"
	"testing"

	"wavelength/test/testkit"
)

func TestLogsAreStructuredAndNeitherTheyNorMetricsHoldSecrets(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t, "--log-format", "json", "--log-level", "debug")
	table := p.Table(t, 2)
	host := table[0]
	_, guessers, _ := table.ToGuess("coop")
	guessers[0].Act("chat", fields{"text": "Something private"})
	host.Ask(`{"type":"hello","token":"` + host.Token + `"`)
	p.Open(t, host.Seat).Ask(fields{"type": "hello", "token": host.Token + "x"})
	clumsy := p.With("Authorization", "Bearer "+host.Token).With("X-Forwarded-For", "203.0.113.9")
	clumsy.Do(t, "GET", "/api/v1/rooms/"+host.Code+"/socket?token="+host.Token, nil)
	clumsy.With("Origin", "https://example.org").Do(t, "GET", "/api/v1/rooms/"+host.Code+"/cards", nil)
	metrics := string(p.Do(t, "GET", "/metrics", nil).Body)
	p.Signal(syscall.SIGTERM)
	p.Wait()

	for _, secret := range []string{host.Token, table[1].Token, "Something private", "Player 1", `"target"`} {
		testkit.Equal(t, secret+" is shown", strings.Contains(p.Log()+metrics, secret), false)
	}
	var messages string
	for line := range strings.Lines(p.Log()) {
		// The welcome, on stdout, is indented.
		if strings.TrimSpace(line) != "" && line[0] != ' ' {
			var entry struct{ Msg string }
			testkit.Must(t, json.Unmarshal([]byte(line), &entry))
			messages += entry.Msg + "\n"
		}
	}
	contains(t, "the log", messages, "serving", "ignoring X-Forwarded-For", "without its upgrade", "foreign origin", "stopped")
}

func TestMetricsCountWhatHappened(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	table := p.Table(t, 2)
	psychic, guessers, _ := table.ToGuess("coop")
	guessers[0].Drag(1)
	psychic.AwaitDial(1)
	psychic.Try("confirm", fields{"pos": 1})
	for series, want := range map[string]float64{
		"wavelength_rooms": 1, "wavelength_sockets": 2, "wavelength_actions_total": 4, "wavelength_dial_moves_total": 1,
		`wavelength_refusals_total{reason="silent"}`: 1, "wavelength_save_failures_total": 0,
	} {
		testkit.Equal(t, series, p.Metric(t, series), want)
	}
	testkit.Equal(t, "saves are timed", p.Metric(t, "wavelength_save_seconds_count") >= 5, true)
	testkit.Equal(t, "ready", p.Do(t, "GET", "/readyz", nil).Status, 200)
}
