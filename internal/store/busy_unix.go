//go:build !windows

package store

func isInUse(error) bool { return false }
