package version

import "testing"

func TestDiffer(t *testing.T) {
	for _, test := range []struct {
		name, a, b string
		want       bool
	}{
		{"one release is itself", "v1.0.0", "v1.0.0", false},
		{"two releases differ", "v1.0.0", "v1.0.1", true},
		{"an edited tree is not its commit", "v1.0.0", "v1.0.0+dirty", true},
		{"go run may have built this very release", unknown, "v1.0.0", false},
	} {
		if Differ(test.a, test.b) != test.want || Differ(test.b, test.a) != test.want {
			t.Errorf("%s: Differ(%q, %q) is not %t both ways", test.name, test.a, test.b, test.want)
		}
	}
}
