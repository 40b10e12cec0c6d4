// Package invite works out how phones reach the server, and draws that as a QR code.
package invite

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// virtual lists the prefixes of interfaces that phones on the Wi-Fi cannot reach.
var virtual = []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tun", "tap", "utun", "wg", "tailscale", "zt"}

// Network is one address of this machine.
type Network struct {
	Interface string
	Addr      netip.Addr
}

// PhoneURL is the address at which phones on the same network reach a
// listener, or "" if they cannot.
func PhoneURL(listening netip.AddrPort) string {
	addr := listening.Addr().Unmap()
	if addr.IsUnspecified() {
		addr = Likeliest(networks())
	}
	if !addr.IsValid() || addr.IsLoopback() {
		return ""
	}
	return "http://" + netip.AddrPortFrom(addr, listening.Port()).String()
}

// Likeliest picks the IPv4 address most likely to be the Wi-Fi's, or the zero Addr.
func Likeliest(all []Network) (best netip.Addr) {
	bestScore := 0
	for _, n := range all {
		if !n.Addr.Is4() || !n.Addr.IsGlobalUnicast() {
			continue
		}
		score, name := 1, strings.ToLower(n.Interface)
		if !slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			score += 4
		}
		if n.Addr.IsPrivate() {
			score += 2
		}
		if netip.MustParsePrefix("192.168.0.0/16").Contains(n.Addr) {
			score++
		}
		if score > bestScore {
			best, bestScore = n.Addr, score
		}
	}
	return best
}

func networks() (all []Network) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := i.Addrs()
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				all = append(all, Network{i.Name, prefix.Addr()})
			}
		}
	}
	return all
}

// Local reports whether a Host header is an address like localhost, which a phone cannot use.
func Local(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	host = strings.ToLower(host)
	addr, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || err == nil && (addr.IsLoopback() || addr.IsUnspecified())
}
