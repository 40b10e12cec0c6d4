// Package modes is the registry: the one place that names every game.
package modes

import (
	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/ownpace"
	"wavelength/internal/game/rivals"
	"wavelength/internal/game/shareddial"
)

// All lists the games that the server plays.
var All = game.Registry{
	shareddial.Kind,
	rivals.Kind,
	numbers.Kind,
	ownpace.Kind,
}
