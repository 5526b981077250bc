//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package term

import "golang.org/x/sys/unix"

func flushOutput(tty int) error { return unix.IoctlSetPointerInt(tty, unix.TIOCFLUSH, unix.TCOFLUSH) }
