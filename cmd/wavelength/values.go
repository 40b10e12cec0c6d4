package main

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
)

// webAddress returns a flag's parser for an http or https address.
func webAddress(into **url.URL) func(string) error {
	return func(typed string) error {
		u, err := url.Parse(strings.TrimRight(strings.TrimSpace(typed), "/"))
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
			return errors.New("it must look like https://example.com or https://example.com/play")
		}
		*into = u
		return nil
	}
}

// networks returns a flag's parser for a list of addresses and ranges.
func networks(into *[]netip.Prefix) func(string) error {
	return func(typed string) error {
		*into = nil
		for item := range strings.FieldsSeq(strings.ReplaceAll(typed, ",", " ")) {
			prefix, err := netip.ParsePrefix(item)
			if addr, single := netip.ParseAddr(item); single == nil {
				prefix, err = addr.Prefix(addr.BitLen())
			}
			if err != nil {
				return fmt.Errorf("%q is neither an address nor a range such as 10.0.0.0/8", item)
			}
			*into = append(*into, prefix)
		}
		return nil
	}
}
