package cli

// signalNumber is always 0, since no signal ends a program here.
func signalNumber(string) int { return 0 }
