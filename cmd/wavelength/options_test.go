package main

import (
	"fmt"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

// test/release compares whole runs with the release. These values do not show in a short run.
func TestOptionsComeFromDefaultsThenVariablesThenFlags(t *testing.T) {
	expect := func(args, want string) {
		t.Helper()
		o, err := parseOptions(strings.Fields(args))
		testkit.Must(t, err)
		testkit.Equal(t, args, fmt.Sprint(o.noRateLimits, o.maxRooms, o.keep, o.trustedProxies), want)
	}
	setVariables := func(values ...string) {
		for i, name := range []string{"NO_RATE_LIMITS", "MAX_ROOMS", "KEEP_ROOMS", "TRUSTED_PROXIES"} {
			t.Setenv("WAVELENGTH_"+name, values[i])
		}
	}
	setVariables("", "", "", "")
	expect("", "false 20000 {168h0m0s 2160h0m0s} []")
	expect("-no-rate-limits -max-rooms 0x10 --keep-rooms=90m --trusted-proxies ::1", "true 16 {1h30m0s 1h30m0s} [::1/128]")
	expect("--keep-rooms 168h", "false 20000 {168h0m0s 168h0m0s} []")
	setVariables("1", "5", "2h", "10.0.0.0/8, 10.1.1.1")
	expect("", "true 5 {2h0m0s 2h0m0s} [10.0.0.0/8 10.1.1.1/32]")
	expect("--no-rate-limits=f --max-rooms 6 --max-rooms 7 --trusted-proxies=", "false 7 {2h0m0s 2h0m0s} []")
}
