package task

import (
	"testing"
	"time"

	"github.com/longrein/longrein/api"
)

func TestAnsweredTaskNoLongerSaysThatItWaits(t *testing.T) {
	var r Record
	r.Status = api.Running
	r.Activity = new("waiting for an answer")
	r.Ask(api.Question{ID: "q", Type: api.QuestionText, Blocking: true}, time.Now())
	if err := r.TakeAnswer(api.AnswerRequest{Text: "Blue"}, "local", time.Now()); err != nil || *r.Activity != GoingOn {
		t.Errorf("its activity is %q, and the error %v", *r.Activity, err)
	}
}
