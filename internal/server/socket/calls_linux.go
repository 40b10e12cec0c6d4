package socket

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

func readNow(fd int, p []byte) (int, error) { return socketCall(unix.SYS_RECVFROM, fd, p, 0) }

func writeNow(fd int, p []byte) (int, error) {
	return socketCall(unix.SYS_SENDTO, fd, p, unix.MSG_NOSIGNAL)
}

// socketCall does not tell Go's scheduler, as these calls never block. Telling it wakes other threads for nothing.
func socketCall(number uintptr, fd int, p []byte, flags uintptr) (int, error) {
	n, _, errno := unix.RawSyscall6(number, uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)), flags, 0, 0)
	if errno != 0 {
		return -1, errno
	}
	return int(n), nil
}
