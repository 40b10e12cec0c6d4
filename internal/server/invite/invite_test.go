package invite

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"rsc.io/qr"
)

// Each adapter is NAME=ADDRESS, and then "tunnel", "routed" or a MAC.
func TestTheWiFiIsPreferredToOtherNetworks(t *testing.T) {
	for machine, want := range map[string]string{
		"lo=127.0.0.1/8,docker0=172.17.0.1/16,wlan0=10.0.0.7/24":                      "wlan0 docker0",
		"eth0=10.1.1.9/24,en0=192.168.1.5/24":                                         "en0 eth0",
		"vEthernet (WSL)=192.168.80.1/20,Wi-Fi=172.20.10.2/28":                        "Wi-Fi vEthernet (WSL)",
		"tailscale0=100.64.0.1/32=tunnel,eth0=203.0.113.9/24":                         "eth0 tailscale0",
		"tun0=10.8.0.2/24=tunnel":                                                     "tun0",
		"lo=127.0.0.1/8,eth0=169.254.3.3/16,eth0=fe80::1/64,eth0=fd00::1/64":          "",
		"Ethernet 2=192.168.56.1/24,podman0=10.88.0.1/16,wlan0=10.0.0.20/24":          "wlan0 Ethernet 2 podman0",
		"cscotun0=192.168.9.4/24=tunnel,nordlynx=10.5.0.2/16=tunnel,wl0=10.0.0.20/24": "wl0 cscotun0 nordlynx",
		// No name helps in these.
		"a=192.168.56.1/24,b=10.0.0.20/24":                      "b a",
		"a=192.168.9.4/24=tunnel=routed,b=10.0.0.20/24":         "b a",
		"a=192.168.56.9/24=0a:00:27:00:00:0b,b=10.0.0.20/24":    "b a",
		"a=192.168.7.9/24,b=10.0.0.20/24=routed":                "b a",
		"a=192.168.122.1/24,b=203.0.113.9/24=52:54:00:12:34:56": "b a",
	} {
		var all []adapter
		for text := range strings.SplitSeq(machine, ",") {
			parts := strings.Split(text, "=")
			all = append(all, adapter{parts[0], netip.MustParsePrefix(parts[1]), parts[len(parts)-1], slices.Contains(parts, "tunnel"), slices.Contains(parts, "routed")})
		}
		var names []string
		for _, a := range ranked(all) {
			names = append(names, a.name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s, want %s", machine, got, want)
		}
	}
}

func TestPhonesAreNeverSentToLoopback(t *testing.T) {
	for listening, want := range map[string][]Network{
		"127.0.0.1:80": nil, "[::1]:80": nil,
		"192.168.1.5:8080": {{URL: "http://192.168.1.5:8080"}}, "[fd00::1]:8080": {{URL: "http://[fd00::1]:8080"}},
	} {
		if got := Networks(netip.MustParseAddrPort(listening)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", listening, got, want)
		}
	}
}

func TestAHostSaysHowFarALinkWorks(t *testing.T) {
	for want, hosts := range map[Scope]string{
		ThisComputer: "localhost LocalHost:8080 app.localhost:1 127.0.0.2:80 [::1] 0.0.0.0:80",
		ThisNetwork:  "192.168.1.5:8080 10.0.0.7 172.20.10.2 100.64.0.1 169.254.3.3 [fd00::1]:80 laptop:8080 Laptop.local nas.lan nas.home.arpa",
		Anywhere:     "example.com localhost.example.com:8443 203.0.113.9:8080 [2001:db8::1]",
	} {
		for host := range strings.FieldsSeq(hosts) {
			if got := ScopeOf(host); got != want {
				t.Errorf("%s: got %q, want %q", host, got, want)
			}
		}
	}
}

func TestBothDrawingsHaveExactlyTheCodesModules(t *testing.T) {
	const link = "http://192.168.1.5:8080/KPTW"
	svg, err := SVG(link)
	text, textErr := Text(link, false)
	if err != nil || textErr != nil {
		t.Fatal(err, textErr)
	}
	lines := strings.Split(text, "\n")
	for level, dark := range map[qr.Level]func(x, y int) bool{
		qr.M: func(x, y int) bool { return strings.Contains(string(svg), fmt.Sprintf("M%d %dh1v", x, y)) },
		qr.L: func(x, y int) bool {
			return strings.ContainsRune([]string{"▀█", "▄█"}[y%2], []rune(lines[y/2])[x+2])
		},
	} {
		code, _ := qr.Encode(link, level)
		side := code.Size + 2*margin
		for i := range side * side {
			if x, y := i%side, i/side; dark(x, y) != code.Black(x-margin, y-margin) {
				t.Fatalf("level %d differs at %d,%d", level, x, y)
			}
		}
	}
}
