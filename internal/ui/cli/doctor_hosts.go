package cli

import (
	"cmp"
	"fmt"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/hosts"
	"github.com/longrein/longrein/internal/proc"
)

func (a *app) checkHosts() []check {
	all, err := hosts.All(proc.Environ())
	if err != nil {
		return []check{{Name: "hosts", Status: checkSkipped, Detail: err.Error()}}
	}
	checks := make([]check, len(all))
	for i, host := range all {
		checks[i] = a.checkHost(host)
		checks[i].Name = "host " + host.Name
	}
	return checks
}

func (a *app) checkHost(host hosts.Host) check {
	if !host.Installed() {
		return check{Status: checkSkipped, Detail: "not installed"}
	}
	setup := "longrein setup " + host.Name
	r, err := host.Inspect()
	switch {
	case err != nil:
		return check{Status: checkBroken, Detail: err.Error()}
	case !r.Present:
		return check{Status: checkWarning, Detail: "installed, but not connected", Fix: setup}
	case r.Remote:
		return check{Status: checkSkipped, Detail: "connected to a URL"}
	case r.Fault != "":
		return check{Status: checkBroken, Detail: r.Fault, Fix: setup}
	}
	if theirs, err := home.Expand(cmp.Or(r.Home, home.Default)); err == nil && theirs != string(a.home) {
		return check{Status: checkWarning, Detail: fmt.Sprintf("connected to another home, %s", theirs), Fix: setup}
	}
	return check{Status: checkOK, Detail: "runs " + r.Program}
}
