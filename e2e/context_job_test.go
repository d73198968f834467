//go:build linux

package e2e

import (
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

func TestARequestJoinsAJobAndGoesByItsName(t *testing.T) {
	u := newUser(t, "")
	u.run("run", "--name", "job", "--at", "1h", "--", "true")
	u.run("run", "--name", "first", "--at", "1h", "--", "true")
	u.act(202, wire.ActionIngest, args{
		"content": "Reins are long.", "title": "notes", "idempotency_key": "one",
		"name": "Notes", "parent_id": "JOB", "after": []args{{"id": "first"}}, "retries": 2,
	})
	request := u.show("notes")
	u.equal("its parent", request.ParentID, u.show("job").ID)
	u.equal("its wait", *request.WaitingOn, api.WaitingOn{Reason: api.WaitingOnTasks, IDs: []string{u.show("first").ID}})
	u.equal("its retries", request.Retries, 2)

	u.run("expedite", "first")
	u.reaches(request.ID, api.Completed)
	u.contains(u.act(200, wire.ActionRead, args{"request_id": " NOTES "}), request.ID)
	u.contains(u.act(200, wire.ActionBrief, args{"request_id": "notes", "purpose": "research", "question": "reins"}), "Reins are long.")
	u.contains(u.act(200, wire.ActionCancel, args{"request_id": "notes"}), "not_cancellable")
	u.contains(u.act(409, wire.ActionCancel, args{"request_id": "job"}), "no such request")
	u.contains(u.act(400, wire.ActionRead, args{"request_id": "nobody"}), "is not an id")
}
