// Longrein runs background work for AI agents, and proves that it has stopped
// when told to.
package main

import (
	"os"

	"github.com/longrein/longrein/internal/kind/ingest/extract"
	"github.com/longrein/longrein/internal/sandbox"
	"github.com/longrein/longrein/internal/ui/cli"
)

// main is not reached by a supervisor, which package proc takes over as it is initialised.
func main() {
	sandbox.Enter()
	extract.Serve()
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
