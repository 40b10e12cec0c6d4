package invite

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
)

// adapter is one address of this machine.
type adapter struct {
	name   string
	prefix netip.Prefix
	mac    string
	// tunnel means that it has no neighbours, as a VPN has none.
	tunnel bool
	// routed means that it leads to a router. Only Linux says so.
	routed bool
}

var (
	wirelessName = regexp.MustCompile(`(?i)^(wl|wi-?fi)`)
	virtualName  = regexp.MustCompile(`(?i)^(docker|podman|cni|lx[cd]|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|tap|wg|nordlynx|tailscale|zt)|tun|vpn`)
	// virtualMAC matches the host's side of VirtualBox, VMware, Hyper-V, Parallels and Docker, and Cisco's VPN.
	virtualMAC   = regexp.MustCompile(`^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42|00:05:9a)`)
	homeRange    = netip.MustParsePrefix("192.168.0.0/16")
	defaultRoute = regexp.MustCompile(`(?m)^(\S+)\t00000000\t`)
)

// score is higher the likelier it is that phones share the adapter's network.
func (a adapter) score() (sum int) {
	addr := a.prefix.Addr()
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{a.tunnel, -16},
		{virtualName.MatchString(a.name) || virtualMAC.MatchString(a.mac), -12},
		// A network's first address is its router's. A machine has it on the networks that it makes for its own guests.
		{addr == a.prefix.Masked().Addr().Next(), -6},
		{wirelessName.MatchString(a.name), 4},
		{a.routed, 3},
		{addr.IsPrivate(), 4},
		{homeRange.Contains(addr), 1},
	} {
		if sign.holds {
			sum += sign.weight
		}
	}
	return sum
}

// ranked keeps the IPv4 addresses that another machine could use, the likeliest first.
func ranked(all []adapter) []adapter {
	all = slices.DeleteFunc(all, func(a adapter) bool { return !a.prefix.Addr().Is4() || !a.prefix.Addr().IsGlobalUnicast() })
	slices.SortStableFunc(all, func(a, b adapter) int { return cmp.Compare(b.score(), a.score()) })
	return all
}

func adapters() (all []adapter) {
	table, _ := os.ReadFile("/proc/net/route")
	routed := map[string]bool{}
	for _, route := range defaultRoute.FindAllSubmatch(table, -1) {
		routed[string(route[1])] = true
	}
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		tunnel := i.Flags&net.FlagPointToPoint != 0 || len(i.HardwareAddr) == 0
		addrs, _ := i.Addrs()
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				all = append(all, adapter{i.Name, prefix, i.HardwareAddr.String(), tunnel, routed[i.Name]})
			}
		}
	}
	return all
}
