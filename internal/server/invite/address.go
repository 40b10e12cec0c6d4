// Package invite works out how phones reach the server, and draws that as a QR code.
package invite

import (
	"net"
	"net/netip"
	"strings"
)

// Network is one way for phones to reach the server.
type Network struct {
	// Name is the adapter's. It is empty for a listener on one address.
	Name string `json:"name"`
	// URL has no final slash.
	URL string `json:"url"`
}

// Networks lists the addresses of a listener that phones may reach, the likeliest first.
func Networks(listening netip.AddrPort) (all []Network) {
	link := func(addr netip.Addr) string { return "http://" + netip.AddrPortFrom(addr, listening.Port()).String() }
	switch addr := listening.Addr().Unmap(); {
	case addr.IsUnspecified():
		for _, a := range ranked(adapters()) {
			all = append(all, Network{a.name, link(a.prefix.Addr())})
		}
	case !addr.IsLoopback():
		all = append(all, Network{URL: link(addr)})
	}
	return all
}

// Scope is how far a link works.
type Scope string

// The scopes, from the narrowest.
const (
	ThisComputer Scope = "computer"
	ThisNetwork  Scope = "network"
	Anywhere     Scope = ""
)

// carrierRange holds the addresses of Tailscale and of some campus networks.
var carrierRange = netip.MustParsePrefix("100.64.0.0/10")

// ScopeOf returns the scope of a host name or address, with or without a port.
func ScopeOf(host string) Scope {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	if addr, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
		switch {
		case addr.IsLoopback() || addr.IsUnspecified():
			return ThisComputer
		case addr.IsPrivate() || addr.IsLinkLocalUnicast() || carrierRange.Contains(addr):
			return ThisNetwork
		}
		return Anywhere
	}
	dot := strings.LastIndex(host, ".")
	switch ending := strings.ToLower(host[dot+1:]); {
	case ending == "localhost":
		return ThisComputer
	case dot < 0 || ending == "local" || ending == "lan" || ending == "internal" || ending == "arpa":
		return ThisNetwork
	}
	return Anywhere
}
