package engine

import (
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

func TestWhoMayChangeACap(t *testing.T) {
	person := access.Caller{Account: access.LocalAccount}
	model := access.Caller{Account: access.LocalAccount, Model: true}
	ann := access.Caller{Account: "ann", Key: "k"}
	tests := []struct {
		name   string
		caller access.Caller
		capBy  string
		to     int64
		want   api.Code
	}{
		{"a person raises any", person, "", 200, ""},
		{"a model does not raise one", model, access.LocalAccount, 200, api.CodeForbidden},
		{"a model may lower one", model, access.LocalAccount, 50, ""},
		{"a model may repeat one", model, access.LocalAccount, 100, ""},
		{"a key raises its own", ann, "", 200, ""},
		{"a key does not raise what the server put on its task", ann, access.LocalAccount, 200, api.CodeForbidden},
		{"a key does not make another's its own by lowering it", ann, "bob", 50, api.CodeForbidden},
	}
	for _, test := range tests {
		r := task.Record{Task: api.Task{CreatedBy: "ann"}, Cost: task.Cost{Cap: new(int64(100)), CapBy: test.capBy}}
		testkit.Equal(t, test.name, api.CodeOf(setCap(test.caller, &r, &test.to)), test.want)
		testkit.Equal(t, test.name+": the cap has changed", *r.Cost.Cap == test.to, test.want == "")
	}
}

func TestModelInsideACappedJobCannotLeaveIt(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		later := in(task.Seconds(3600))
		n.send(groupOf(tweaked(groupOf(step("", quick, later)), called("script"))), func(req *api.SubmitRequest) { req.MaxCostUSD = new(1.0) })
		n.send(groupOf(step("", quick, later)), called("other"))
		model := n.me
		model.Model = true
		model.InsideCommand = n.get("script").ID
		submit := func(tweaks ...tweak) api.Code {
			_, _, err := n.Submit(n.Context(), model, step("", quick, tweaks...))
			return api.CodeOf(err)
		}
		n.equal("a child", submit(), api.Code(""))
		n.equal("an independent task", submit(func(req *api.SubmitRequest) { req.Independent = true }), api.CodeForbidden)
		n.equal("another job's child", submit(under("other")), api.CodeForbidden)
	})
}
