//go:build !windows

package disk

func isInUse(error) bool { return false }
