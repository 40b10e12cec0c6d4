// Package web holds the built page, so that running the game needs Go alone.
package web

import "embed"

// Dist is the output of `npm run build`, under the folder dist.
//
//go:embed dist
var Dist embed.FS
