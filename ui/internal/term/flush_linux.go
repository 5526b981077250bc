package term

import (
	"errors"

	"golang.org/x/sys/unix"
)

// flushOutput also stops and restarts the output: only that wakes a write that was waiting for room.
func flushOutput(tty int) error {
	return errors.Join(
		unix.IoctlSetInt(tty, unix.TCFLSH, unix.TCOFLUSH),
		unix.IoctlSetInt(tty, unix.TCXONC, unix.TCOOFF),
		unix.IoctlSetInt(tty, unix.TCXONC, unix.TCOON),
	)
}
