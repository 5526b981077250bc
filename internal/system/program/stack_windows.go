package program

// raiseStack can only return the usual size, as on Windows a stack is fixed when its program is linked.
func raiseStack() int64 { return MB }
