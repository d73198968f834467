package cli

import (
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestALinkStaysOutOfTheCommandLineWhereNothingGuardsIt(t *testing.T) {
	t.Parallel()
	const link = "http://127.0.0.1:1/enter/TOKEN"
	for _, system := range []string{"darwin", "windows"} {
		b := &browser{system: system}
		argv, err := b.command(link)
		if err != nil || strings.Contains(strings.Join(argv, " "), "TOKEN") {
			t.Fatalf("%s runs %q: %v", system, argv, err)
		}
		path := argv[len(argv)-1]
		page, err := os.ReadFile(path)
		if !strings.Contains(string(page), `content="0;url=`+link+`"`) {
			t.Fatalf("the page is %q: %v", page, err)
		}
		if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("the page's mode is %v", info.Mode())
		}
		b.close()
		if _, err := os.Stat(path); err == nil {
			t.Error("the page outlasts the dashboard")
		}
	}
}
