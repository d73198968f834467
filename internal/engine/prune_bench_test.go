package engine

import (
	"testing"
	"time"

	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb/output"
)

// BenchmarkCancelDuringAPrune reports the slowest cancel while 1.2 GB are pruned from SQLite.
func BenchmarkCancelDuringAPrune(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		b.StopTimer()
		n := newCluster(b, "").open("a")
		for range 72 {
			id := n.stop(task.Cancel, n.submit("movable", puppetInput{})).Task.ID
			n.exec(`WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 256)
				INSERT INTO task_output (task_id, workspace_id, end_offset, data) SELECT $1, $2, i, $3 FROM c`, id, n.me.Workspace, make([]byte, output.MaxChunk))
		}
		b.StartTimer()
		for reply := n.startPrune(); len(reply) == 0; {
			id := n.submit("movable", puppetInput{})
			began := time.Now()
			n.stop(task.Cancel, id)
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "ms/slowest-cancel")
}
