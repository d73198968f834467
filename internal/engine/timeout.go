package engine

import "time"

// timeout ends an attempt that has worked for too long. The zero value never does.
type timeout struct {
	timer   *time.Timer
	left    time.Duration // as of resumed
	resumed time.Time
	paused  bool
}

func startTimeout(limit time.Duration, expire func()) timeout {
	return timeout{timer: time.AfterFunc(limit, expire), left: limit, resumed: time.Now()}
}

// pause makes the time stand still.
func (t *timeout) pause() {
	if t.timer != nil && !t.paused {
		t.timer.Stop()
		t.left -= time.Since(t.resumed)
		t.paused = true
	}
}

func (t *timeout) resume() {
	if t.paused {
		t.timer.Reset(t.left)
		t.resumed = time.Now()
		t.paused = false
	}
}
