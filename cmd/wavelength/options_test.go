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

// Only flags are read here, so no authority is asked.
func TestADomainIsReadHoweverItWasTyped(t *testing.T) {
	for args, want := range map[string]string{
		"--domain play.example.com":                                   "play.example.com :443 :80",
		"--domain https://Play.Example.com/":                          "play.example.com :443 :80",
		"--domain spaß.example.com. --addr 10.0.0.5:8443":             "xn--spa-7ka.example.com 10.0.0.5:8443 10.0.0.5:80",
		"--domain nas.lan --acme-url https://ca.lan/ --http-addr :81": "nas.lan :443 :81",
		"--domain example.com:8443":                                   "without a port or a path",
		"--domain example.com/play":                                   "without a port or a path",
		"--domain *.example.com":                                      "a name such as",
		"--domain 203.0.113.9":                                        "a name such as",
		"--domain localhost":                                          "must be a public name",
		"--domain example.com --acme-url ca.lan":                      "must look like https://",
		"--domain example.com --database-url postgres://":             "on its own",
		"--acme-url https://ca.lan/":                                  "need --domain",
	} {
		o, err := parseOptions(strings.Fields(args))
		got := o.domain + " " + o.addr + " " + o.httpAddr
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
}
