package cluster

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/netip"
	"strings"
)

// HopHeader holds the player's address and a signature over it and the
// request. The secret is never sent, so a program that takes over a dead
// node's address cannot learn it.
const HopHeader = "Wavelength-Hop"

// SearchingHeader marks a request from an address that has tried too many wrong
// codes. It needs no signature, as it only takes rights away. The owner's refusal
// of such a request is not passed on, so that it looks like that of a wrong code.
const SearchingHeader = "Wavelength-Searching"

func (f *Forwarder) sign(player, method, target string) string {
	mac := hmac.New(sha256.New, f.secret)
	mac.Write([]byte(player + " " + method + " " + target))
	return player + " " + base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

// Player returns the player's address if r was forwarded by a node. A nil
// Forwarder is a server without a cluster, and always reports false.
func (f *Forwarder) Player(r *http.Request) (addr netip.Addr, forwarded bool) {
	header := r.Header.Get(HopHeader)
	if f == nil || header == "" {
		return addr, false
	}
	player, _, _ := strings.Cut(header, " ")
	if !hmac.Equal([]byte(header), []byte(f.sign(player, r.Method, r.RequestURI))) {
		return addr, false
	}
	addr, err := netip.ParseAddr(player)
	return addr, err == nil
}
