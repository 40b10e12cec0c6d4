package cluster

import (
	"net/netip"
	"net/url"
)

// OwnURL guesses how other nodes reach one that listens on an address. If it
// listens on every interface, OwnURL picks the one that leads to the database,
// because all nodes share that network. If the database is on this machine, it
// uses lan, the machine's URL on its own network, which may be empty.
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
