package budget

import (
	"testing"
	"testing/fstest"
)

func TestMachineMemoryIsTheLowestLimit(t *testing.T) {
	tests := []struct {
		name, cgroups string
		limits        map[string]string
		want          int64
	}{
		{"no limit", "0::/a", map[string]string{"a/memory.max": "max"}, 4096},
		{"a limit above the machine's memory", "0::/a", map[string]string{"a/memory.max": "9000"}, 4096},
		{"a parent's limit", "0::/a/b", map[string]string{"a/memory.max": "1000", "a/b/memory.max": "2000"}, 1000},
		{"version 1", "5:cpu:/\n4:memory:/a\n0::/", map[string]string{"memory/a/memory.limit_in_bytes": "1000"}, 1000},
		{"a container", "4:memory:/docker/a", map[string]string{"memory/memory.limit_in_bytes": "1000"}, 1000},
	}
	for _, test := range tests {
		root := fstest.MapFS{"proc/meminfo": {Data: []byte("MemTotal:  4 kB\n")}, "proc/self/cgroup": {Data: []byte(test.cgroups + "\n")}}
		for name, limit := range test.limits {
			root["sys/fs/cgroup/"+name] = &fstest.MapFile{Data: []byte(limit + "\n")}
		}
		if got := machineMemory(root); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}
