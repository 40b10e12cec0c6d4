package main

import (
	"errors"
	"fmt"
	"iter"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/idna"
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

// directoryAddress returns a flag's parser for an ACME directory, in which a last slash matters.
func directoryAddress(into **url.URL) func(string) error {
	return func(typed string) (err error) {
		if *into, err = url.Parse(strings.TrimSpace(typed)); err != nil || (*into).Scheme != "https" || (*into).Host == "" {
			return errors.New("it must look like https://example.com/directory")
		}
		return nil
	}
}

// domainName returns a flag's parser for a domain. It also takes one copied from an address bar.
func domainName(into *string) func(string) error {
	return func(typed string) error {
		name := strings.TrimRight(strings.TrimPrefix(strings.TrimSpace(typed), "https://"), "/.")
		name, err := idna.Lookup.ToASCII(name)
		if _, notAddress := netip.ParseAddr(name); err != nil || notAddress == nil {
			return errors.New("it must be a name such as play.example.com, without a port or a path")
		}
		*into = name
		return nil
	}
}

var origin = regexp.MustCompile(`^(https?://)?(\*\.)?[\w.-]+(:\d+)?$`)

// origins returns a flag's parser for a list of sites, as a Content-Security-Policy names them.
func origins(into *[]string) func(string) error {
	return func(typed string) error {
		*into = nil
		for item := range listItems(typed) {
			site := strings.TrimSuffix(item, "/")
			if !origin.MatchString(site) {
				return fmt.Errorf("%q is not a site such as https://example.com or https://*.example.com", item)
			}
			*into = append(*into, site)
		}
		return nil
	}
}

func listItems(typed string) iter.Seq[string] {
	return strings.FieldsSeq(strings.ReplaceAll(typed, ",", " "))
}

// networks returns a flag's parser for a list of addresses and ranges.
func networks(into *[]netip.Prefix) func(string) error {
	return func(typed string) error {
		*into = nil
		for item := range listItems(typed) {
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
