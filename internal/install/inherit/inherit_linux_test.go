package inherit

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/longrein/longrein/api"
)

func TestFreer(t *testing.T) {
	nice := func(level int64) api.Restriction { return api.Restriction{Name: "niceness", Level: level} }
	type all = []api.Restriction
	seccomp := api.Restriction{Name: "seccomp", Level: 1}
	for name, test := range map[string]struct {
		these, others all
		want          bool
	}{
		"without it":           {nil, all{nice(5)}, true},
		"with less of it":      {all{nice(5), seccomp}, all{nice(19), seccomp}, true},
		"the same":             {all{nice(5)}, all{nice(5)}, false},
		"with more of it":      {all{nice(19)}, all{nice(5)}, false},
		"with another instead": {all{seccomp}, all{nice(5)}, false},
	} {
		if got := Freer(test.these, test.others); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTightestCgroupLimitsAreFoundInEitherVersion(t *testing.T) {
	root := t.TempDir()
	for name, content := range map[string]string{
		"a/memory.max": "1073741824\n", "a/b/memory.max": "max\n", "a/b/cpu.max": "50000 100000\n", "a/cpu.max": "max 100000\n", "a/pids.max": "30000\n",
		"memory/memory.limit_in_bytes": "9223372036854771712\n", "cpu,cpuacct/c/cpu.cfs_quota_us": "200000\n", "cpu,cpuacct/c/cpu.cfs_period_us": "100000\n",
		"cpu,cpuacct/cpu.cfs_quota_us": "-1\n", "pids/c/pids.max": "64\n",
	} {
		path := filepath.Join(root, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o700) // The write reports on it.
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for membership, want := range map[string][]string{
		"0::/a/b": {"a cgroup with 1.0 GiB of memory", "a cgroup with 50% of a processor"},
		"3:pids:/c\n2:cpu,cpuacct:/c\n1:memory:/\n0::/": {"a cgroup with 200% of a processor", "a cgroup with at most 64 processes and threads"},
		"0::/": nil,
	} {
		var found findings
		var got []string
		found.addCgroups(root, membership)
		for _, r := range found {
			got = append(got, r.Detail)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", membership, got, want)
		}
	}
}
