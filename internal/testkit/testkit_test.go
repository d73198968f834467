package testkit

import (
	"errors"
	"io/fs"
	"testing"
)

func TestValuesThatPrintAlikeAreNotTheSame(t *testing.T) {
	for name, tt := range map[string]struct {
		got, want any
		same      bool
	}{
		"a number and its text":        {1, "1", false},
		"one word with a space or two": {[]string{"a b"}, []string{"a", "b"}, false},
		"an empty word or none":        {[]string{""}, []string{}, false},
		"an error and its text":        {errors.New("<nil>"), nil, false},
		"a fraction and a whole":       {1.5, 1, false},
		"nothing and zero":             {nil, 0, false},
		"no words and some":            {[]string{}, []string{"a"}, false},
		"a constant and a wider type":  {int64(7), 7, true},
		"a constant and a float":       {7.0, 7, true},
		"nil and empty":                {[]string(nil), []string{}, true},
		"two pointers to one value":    {new("a"), new("a"), true},
		"no error":                     {error(nil), nil, true},
	} {
		if same(tt.got, tt.want) != tt.same {
			t.Errorf("%s: same is %t", name, !tt.same)
		}
	}
}

func TestReadFileFailsForAWrongPath(t *testing.T) {
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("it failed with %v", err)
		}
	}()
	ReadFile(t.TempDir() + "/absent")
}
