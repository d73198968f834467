package task

import (
	"time"

	"github.com/longrein/longrein/api"
)

// Restore readies a task that comes from a backup, and so has no worker. Since the
// backup, a live task may have run or been cancelled, so unless it is to be
// resumed it fails, and only a retry runs it.
func (r *Record) Restore(resume bool, now time.Time) {
	failure := &api.Failure{Code: api.FailRestored, Message: "it was live when the backup was made, and may have run or been cancelled since. Retry it if it is still wanted"}
	if !resume {
		r.Fail(failure, now)
	}
	r.dropClaim(api.ByLease, now)
}

// Orphan ends a task whose node a person has declared gone for good.
func (r *Record) Orphan(node string, now time.Time) {
	r.Fail(&api.Failure{Code: api.FailWorkerLost, Message: "it could run only on node " + node + ", which was retired. Start a new task if it is still wanted"}, now)
	r.dropClaim(api.ByRetirement, now)
}

// dropClaim ends the attempt of a worker that will never come back.
func (r *Record) dropClaim(witness api.Witness, now time.Time) {
	if r.Claim == "" {
		return
	}
	end := Ending{Witness: witness, Again: &Again{Why: "starting again, after a restore"}}
	if r.RemoteWork != "" {
		end.Again, end.PollAt = nil, &now
	}
	r.End(end, now)
}
