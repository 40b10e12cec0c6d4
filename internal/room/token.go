package room

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
)

// TokenHash is all that the server keeps of a token. A watcher's is empty.
type TokenHash string

// HashToken hashes a token.
func HashToken(token string) TokenHash {
	if token == "" {
		return ""
	}
	return TokenHash(digest("pass", token))
}

// tokenFor derives a seat's token from its device's secret key, so that a
// repeated join can be answered with the same token although none is stored.
func tokenFor(key, code, id string) string { return digest("token", code, id, key) }

func randomKey(rng *rand.Rand) string { return fmt.Sprint(rng.Uint64(), rng.Uint64(), rng.Uint64()) }

func digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}
