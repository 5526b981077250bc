package term

import "golang.org/x/sys/unix"

func flushOutput(tty int) error { return unix.IoctlSetInt(tty, unix.TCFLSH, unix.TCOFLUSH) }
