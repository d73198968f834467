package task

import "time"

// A parent with [Links.Tends] does some of its children's work, such as putting their calls in one batch.
// That counts as its remote work, so it is polled. It neither ends nor has its stop confirmed until a
// poll finds nothing left to do. A child that waits for it needs no worker of its own.

// Tending is the remote work of such a parent.
const Tending = "its rows, and any batches that they are in, to end"

// WaitsForParent reports whether the task's next step is its parent's to take.
func (r *Record) WaitsForParent() bool { return r.WaitsFor != "" && r.WaitsFor == r.ParentID }

// WaitForParent leaves the task's next step to its parent.
func (r *Record) WaitForParent() {
	r.WaitsFor = r.ParentID
	r.WakeAt = nil
}

// AskForPoll has a parent that tends its children look at them now, or again if it is doing so.
func (r *Record) AskForPoll() {
	if !r.Links.Tends || !r.AwaitsOnlyChildren() && r.RemoteWork == "" {
		return
	}
	r.RemoteWork = Tending
	r.WakeAt = nil
	r.Job.PollAsked = r.Claim != ""
}

// endTending takes the end of a parent's poll, and returns it as [Record.End] is to apply it.
func (r *Record) endTending(end Ending, now time.Time) Ending {
	if r.Job.PollAsked || r.Stop != nil && !end.KnewOfStop {
		end.PollAt = nil
	} else if end.PollAt == nil && end.Again == nil {
		r.RemoteWork = ""
	}
	r.Job.PollAsked = false
	r.WakeAt = end.PollAt
	if end.Failure != nil && r.AwaitsOnlyChildren() && !r.failing() {
		r.awaitChildren(OwnEnd{Failure: end.Failure}, System, "", now)
	}
	return end
}

// ReadyToConclude reports whether a parent has nothing left to wait for.
func (r *Record) ReadyToConclude() bool {
	return r.AwaitsOnlyChildren() && r.Job.Open == 0 && (!r.Links.Tends || r.RemoteWork == "")
}
