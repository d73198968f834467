package prompt_test

import (
	"fmt"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestBriefsOfABatchAreCompiledOutsideAnyTransaction(t *testing.T) {
	testkit.Slow(t, "waits for a poll")
	n := startNode(t)
	id := n.submitRows(api.PromptInput{Prompt: "@instant\n{{text}}", Via: api.ViaBatch, Collection: "docs"}, "one", "no brief", "two")
	testkit.Equal(t, "the rows", fmt.Sprint(n.settled(id).Children), "map[completed:2 failed:1]")
	testkit.Equal(t, "the answers", fmt.Sprintf("%#v", n.providers.Answered()), `map[string]int{"The brief.\n@instant\none":1, "The brief.\n@instant\ntwo":1}`)
	testkit.Equal(t, "calls that cost nothing", n.count(`usage_outcomes WHERE free`), 1)
}

func TestRowsGoOnAfterACommitWhoseReplyIsLost(t *testing.T) {
	testkit.Slow(t, "waits for a poll")
	for name, committed := range map[string]string{
		"the rows join a batch": `SELECT 1 FROM group_rows WHERE batch <> 0`,
		"they get its results":  `SELECT 1 FROM usage_outcomes`,
	} {
		t.Run(name, func(t *testing.T) {
			n := startNode(t)
			n.db.loseFirstWith.Store(&committed)
			in := api.PromptInput{Prompt: "@instant\n{{text}}", Via: api.ViaBatch, Schema: []byte(`{"type": "integer"}`)}
			id := n.submitRows(in, "@say 1", "@spoil 1\n@say 2") // The second must be asked again.
			testkit.Equal(t, "the group", n.settled(id).Status, api.Completed)
			testkit.Equal(t, "a reply was lost", n.db.loseFirstWith.Load() == nil, true)
			testkit.Equal(t, "the calls", n.count(`usage_calls`), 3)
			if fault := n.db.fault.Load(); fault != nil {
				t.Errorf("a transaction failed: %.200v", *fault)
			}
		})
	}
}
