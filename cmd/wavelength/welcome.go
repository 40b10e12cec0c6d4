package main

import (
	"fmt"
	"net/netip"
	"net/url"
	"os"

	"github.com/mattn/go-isatty"

	"wavelength/internal/server/invite"
)

// localURL is the address for a browser on this computer.
func localURL(listening netip.AddrPort) string {
	if listening.Addr().IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", listening.Port())
	}
	return "http://" + listening.String()
}

func printWelcome(local string, public *url.URL, networks []invite.Network) {
	fmt.Printf("\n  Wavelength is running. Ctrl+C stops it; games are kept.\n\n  On this computer:  %s\n", local)

	label := "On the same Wi-Fi:"
	if public != nil {
		label, networks = "For players:      ", []invite.Network{{URL: public.String() + "/"}}
	}
	if len(networks) == 0 {
		fmt.Print("  Phones cannot reach it: this computer is on no network, or --addr is a loopback address.\n\n")
		return
	}
	fmt.Printf("  %s %s\n\n", label, networks[0].URL)
	if code, err := invite.Text(networks[0].URL, isatty.IsTerminal(os.Stdout.Fd())); err == nil {
		fmt.Println(code)
	}
	if len(networks) > 1 {
		fmt.Println("  If phones cannot open it, try another of this computer's addresses:")
		for _, n := range networks[1:] {
			fmt.Printf("    %s  (%s)\n", n.URL, n.Name)
		}
		fmt.Println()
	}
}
