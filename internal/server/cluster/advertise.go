package cluster

import (
	"net/netip"
	"net/url"
)

// OwnURL guesses how other nodes reach one that listens on an address. If that
// is every interface, the best guess is the one that leads to the database,
// which all nodes reach too. A database on this very machine says nothing, and
// then lan, which may be empty, is the machine's URL on its network.
func OwnURL(listening netip.AddrPort, towardsDatabase netip.Addr, lan string) string {
	host := listening.Addr().Unmap()
	switch {
	case !host.IsUnspecified():
	case towardsDatabase.IsGlobalUnicast():
		host = towardsDatabase
	case lan != "":
		return lan
	default:
		host = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return (&url.URL{Scheme: "http", Host: netip.AddrPortFrom(host, listening.Port()).String()}).String()
}
