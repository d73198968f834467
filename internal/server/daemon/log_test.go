package daemon

import (
	"os"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/testkit"
)

func TestLogStaysBounded(t *testing.T) {
	dir := home.Dir(t.TempDir())
	log, closeLog, err := openLog(dir, config.New(dir, func(string) string { return "" }), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer closeLog()
	const limit = maxLogMiB * (1 + oldLogs) << 20
	for line := strings.Repeat("x", 100<<10); len(line) > 0; line = line[256:] {
		log.Warn(line) // 20 MiB in all
	}
	testkit.Until(t, "old logs have been removed", func() bool {
		var size int64
		for _, entry := range testkit.Must(os.ReadDir(string(dir))) {
			if info, err := entry.Info(); err == nil {
				size += info.Size()
			}
		}
		return size <= limit
	})
}
