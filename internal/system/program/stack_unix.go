//go:build unix

package program

import "syscall"

// raiseStack gives programs that start from now on as deep a stack as the system allows, and returns its size.
func raiseStack() int64 {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &limit); err != nil {
		return 0
	}
	raised := limit
	raised.Cur = min(limit.Max, deepStack)
	if err := syscall.Setrlimit(syscall.RLIMIT_STACK, &raised); err != nil {
		return int64(min(limit.Cur, deepStack))
	}
	return int64(raised.Cur)
}
