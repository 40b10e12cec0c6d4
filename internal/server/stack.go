package server

import (
	"fmt"
	"runtime/debug"
)

// onOwnStack runs f on a goroutine of its own, and waits for it. Decoding,
// saving and showing a move take up to 32 KB of stack, which a socket's reader
// would otherwise keep while it idles. A panic passes to the caller.
func onOwnStack(f func()) {
	crash := make(chan string, 1)
	go func() {
		defer close(crash)
		defer func() {
			if cause := recover(); cause != nil {
				crash <- fmt.Sprintf("%v\n%s", cause, debug.Stack())
			}
		}()
		f()
	}()
	if cause, crashed := <-crash; crashed {
		panic(cause)
	}
}
