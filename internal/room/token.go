package room

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
)

// Pass is the hash of a token: all that the server keeps of it. A watcher's is empty.
type Pass string

// PassOf hashes a token.
func PassOf(token string) Pass {
	if token == "" {
		return ""
	}
	return Pass(digest("pass", token))
}

// tokenFor derives a seat's token from its device's secret key, so that a
// repeated join can be answered with the same token although none is stored.
func tokenFor(key, code, id string) string { return digest("token", code, id, key) }

func randomKey(rng *rand.Rand) string { return fmt.Sprint(rng.Uint64(), rng.Uint64(), rng.Uint64()) }

func digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}
