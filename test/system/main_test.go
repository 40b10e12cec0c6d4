// Package system tests the real program from outside: its command line, its
// disk, its death, and nginx in front of it.
package system

import (
	"testing"

	"wavelength/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
