package main

import (
	"fmt"
	"net/netip"
	"net/url"
	"os"

	"github.com/mattn/go-isatty"

	"wavelength/internal/server/invite"
)

func printWelcome(listening netip.AddrPort, public *url.URL) {
	local := "http://" + listening.String()
	if listening.Addr().IsUnspecified() {
		local = fmt.Sprintf("http://localhost:%d", listening.Port())
	}
	fmt.Printf("\n  Wavelength is running. Ctrl+C stops it; games are kept.\n\n  On this computer:  %s\n", local)

	label, phones := "On the same Wi-Fi:", invite.PhoneURL(listening)
	if public != nil {
		label, phones = "For players:      ", public.String()+"/"
	}
	if phones == "" {
		fmt.Print("  Phones cannot reach it: this computer is on no network, or --addr is a loopback address.\n\n")
		return
	}
	fmt.Printf("  %s %s\n\n", label, phones)
	if code, err := invite.Text(phones, isatty.IsTerminal(os.Stdout.Fd())); err == nil {
		fmt.Println(code)
	}
}
