//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/longrein/longrein/internal/testkit"
)

// The module here is longrein's version package alone, which links in a moment.
func TestInstalledVersionIsTrueHoweverItWasBuilt(t *testing.T) {
	needDist(t)
	release := module.Version{Path: "example.com/longrein", Version: "v1.2.3"}
	root := t.TempDir()
	source, proxy, goMod := root+"/source", root+"/proxy/"+release.Path+"/@v/", "module "+release.Path+"\ngo 1.26.0\n"
	for path, text := range map[string]string{
		source + "/go.mod":             goMod,
		source + "/version/version.go": testkit.ReadFile("../internal/install/version/version.go"),
		source + "/main.go":            `package main; import ("os"; "example.com/longrein/version"); func main() { os.Stdout.WriteString(version.String()) }`,
		proxy + "list":                 release.Version,
		proxy + "v1.2.3.mod":           goMod,
		proxy + "v1.2.3.info":          `{"Version": "v1.2.3"}`,
	} {
		testkit.WriteFile(t, path, text)
	}
	zipped := testkit.Must(os.Create(proxy + "v1.2.3.zip"))
	defer zipped.Close()
	if err := zip.CreateFromDir(zipped, release, source); err != nil {
		t.Fatal(err)
	}

	const (
		commit  = "git add .; git -c user.name=test -c user.email=test@example.com commit -q --allow-empty -m change; "
		install = `GOBIN=$1 go install; "$1/longrein"`
		pseudo  = `\d{14}-[0-9a-f]{12}`
	)
	for _, step := range []struct {
		name, script, want string
		packaged           bool // "make dist" must give the same
	}{
		{"outside a clone", install, `devel`, false},
		{"by module and version", `export GOPROXY="file://$1/proxy" GOMODCACHE="$1/cache" GOSUMDB=off GOBIN="$1"; go install -modcacherw example.com/longrein@latest; "$1/longrein"`, `v1\.2\.3`, false},
		{"before any tag", "git init -q; " + commit + install, `v0\.0\.0-` + pseudo, true},
		{"after a prerelease", "git tag v1.2.3-rc.1; " + commit + install, `v1\.2\.3-rc\.1\.0\.` + pseudo, true},
		{"on a tag", "git tag v1.2.3-rc.2; git tag v1.2.3; " + install, `v1\.2\.3`, true},
		{"with changes", "touch new; " + install, `v1\.2\.3\+dirty`, true},
		{"after a tag", commit + install, `v1\.2\.4-0\.` + pseudo, true},
		{"by go run", "go run .", `devel`, false},
	} {
		got := developer(t, source, step.script, root)
		if !regexp.MustCompile("^" + step.want + "$").MatchString(got) {
			t.Errorf("%s: got %s, want %s", step.name, got, step.want)
		}
		if !step.packaged {
			continue
		}
		if packaged := developer(t, source, `"$1"`, testkit.Must(filepath.Abs("../scripts/version.sh"))); packaged != got {
			t.Errorf("%s: a package would be %s, but Go says %s", step.name, packaged, got)
		}
	}
}
