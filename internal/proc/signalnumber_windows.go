package proc

// SignalNumber is always 0, since no signal ends a program here.
func SignalNumber(string) int { return 0 }
