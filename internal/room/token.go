package room

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"math/rand/v2"

	"wavelength/internal/refusal"
)

// TokenHash is all that the server keeps of a token. A watcher's is empty.
type TokenHash string

// credential is how a device proves that a seat is its own.
type credential struct {
	TokenHash TokenHash `json:"pass"`
	// Device is a hash of the key with which the seat was taken.
	Device string `json:"device,omitempty"`
	// Issue tells a player's tokens apart, so that an old one never works again. The first has 0.
	Issue int `json:"issue,omitempty"`
}

// HashToken hashes a token.
func HashToken(token string) TokenHash {
	if token == "" {
		return ""
	}
	return TokenHash(digest("pass", token))
}

// tokenFor derives a seat's token from its device's secret key, so that a
// repeated join can be answered with the same token although none is stored.
func tokenFor(key, code, id string, issue int) string {
	if issue > 0 {
		id = fmt.Sprint(id, "/", issue)
	}
	return digest("token", code, id, key)
}

// Bounds of a device's key, which must be as hard to guess as a token.
const (
	minKeyLength = 16
	maxKeyLength = 128
)

// deviceKey checks the key that a client sent, or makes one up if it sent none.
func (s *State) deviceKey(key string, rng *rand.Rand) (string, error) {
	switch {
	case key == "":
		return fmt.Sprint(rng.Uint64(), rng.Uint64(), rng.Uint64()), nil
	case len(key) < minKeyLength || len(key) > maxKeyLength:
		return "", refusal.Malformed.Because("key must have %d to %d characters", minKeyLength, maxKeyLength)
	}
	return key, s.checkKey(key)
}

func deviceHash(code, key string) string { return digest("device", code, key) }

func digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}
