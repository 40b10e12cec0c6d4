//go:build !linux

package socket

// On these systems each idle socket has a goroutine.

func (*direct) park(func()) (parked bool) { return false }

func (*direct) unpark() {}
