//go:build unix && !linux

package socket

import "syscall"

var readNow, writeNow = syscall.Read, syscall.Write
