package proc

import "slices"

// maxPrograms is how many programs a [Killed] names.
const maxPrograms = 5

// WrapperName is the name of a process that only holds a sandbox open for the others.
// It is ended with them, but not counted.
const WrapperName = "longrein-bwrap"

// Killed describes the processes that had to be ended.
type Killed struct {
	Count int
	// Programs names the first of them, each name once.
	Programs []string
}

// Add counts more processes in.
func (k *Killed) Add(more Killed) {
	k.Count += more.Count
	for _, program := range more.Programs {
		if len(k.Programs) < maxPrograms && !slices.Contains(k.Programs, program) {
			k.Programs = append(k.Programs, program)
		}
	}
}
