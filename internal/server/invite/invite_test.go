package invite

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestTheWiFiIsPreferredToOtherNetworks(t *testing.T) {
	for machine, want := range map[string]string{
		"lo=127.0.0.1,docker0=172.17.0.1,wlan0=10.0.0.7":          "10.0.0.7",
		"eth0=10.1.1.1,en0=192.168.1.5":                           "192.168.1.5",
		"vEthernet (WSL)=192.168.80.1,Wi-Fi=172.20.10.2":          "172.20.10.2",
		"tailscale0=100.64.0.1,eth0=203.0.113.9":                  "203.0.113.9",
		"tun0=10.8.0.2":                                           "10.8.0.2",
		"lo=127.0.0.1,eth0=169.254.3.3,eth0=fe80::1,eth0=fd00::1": "invalid IP",
	} {
		var all []Network
		for network := range strings.SplitSeq(machine, ",") {
			name, addr, _ := strings.Cut(network, "=")
			all = append(all, Network{name, netip.MustParseAddr(addr)})
		}
		if got := Likeliest(all).String(); got != want {
			t.Errorf("%s: got %s, want %s", machine, got, want)
		}
	}
}

func TestPhonesAreNeverSentToLoopback(t *testing.T) {
	for listening, want := range map[string]string{
		"127.0.0.1:80": "", "[::1]:80": "",
		"192.168.1.5:8080": "http://192.168.1.5:8080", "[fd00::1]:8080": "http://[fd00::1]:8080",
	} {
		if got := PhoneURL(netip.MustParseAddrPort(listening)); got != want {
			t.Errorf("%s: got %q, want %q", listening, got, want)
		}
	}
}

func TestHostsThatMeanThisMachine(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost": true, "LocalHost:8080": true, "app.localhost:1": true, "127.0.0.2:80": true, "[::1]": true, "0.0.0.0:80": true,
		"192.168.1.5:8080": false, "localhost.example.com": false,
	} {
		if Local(host) != want {
			t.Errorf("%s: want %v", host, want)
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
