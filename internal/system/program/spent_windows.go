package program

import "os"

const measuresMemory = false

// spentSoFar knows nothing. So a run is stopped by the clock, and its CPU time is read at its end.
func spentSoFar(int) Spent { return Spent{} }

func peakMemory(*os.ProcessState) int64 { return 0 }
