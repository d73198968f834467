package engine

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	_ "pgregory.net/rapid" // It defines the flags.

	"github.com/longrein/longrein/internal/testkit"
)

// The properties have a fixed seed, so that no run fails by its luck. rapid's flags
// and variables override these defaults, and a seed of 0 is a random one:
//
//	RAPID_SEED=0 RAPID_CHECKS=500 make test PACKAGES=./internal/engine TESTFLAGS='-run Property'
func init() {
	for name, value := range map[string]string{"seed": "1", "checks": "16", "steps": "50", "nofailfile": "true"} {
		if _, set := os.LookupEnv("RAPID_" + strings.ToUpper(name)); !set {
			if err := flag.Set("rapid."+name, value); err != nil {
				panic(err)
			}
		}
	}
}

// seedAndChecks gives rapid's settings to a property that does not run under rapid.
func seedAndChecks(t *testing.T) (seed, checks uint64) {
	setting := func(name string) uint64 {
		return testkit.Must(strconv.ParseUint(flag.Lookup("rapid."+name).Value.String(), 10, 64))
	}
	seed = setting("seed")
	if seed == 0 {
		seed = rand.Uint64()
	}
	t.Logf("-rapid.seed=%d", seed)
	return seed, setting("checks")
}
