package prompt

import (
	"time"

	"github.com/longrein/longrein/api"
)

// state is what a task's attempts and polls pass on to each other.
type state struct {
	// StandIns are the other candidates, best first, as provider:model.
	StandIns []string `json:"stand_ins,omitempty"`
	// OutputPath has its symbolic links resolved, as they were when it was checked.
	OutputPath string `json:"output_path,omitempty"`
	// AnswerHash is that of the answer for OutputPath.
	AnswerHash string `json:"answer_hash,omitempty"`
	// BriefBytes is what the input's brief adds to the prompt, with another task's output once that is known.
	BriefBytes int `json:"brief_bytes,omitempty"`
	// Attached is set if the data of its attachments is its own, and not its group's.
	Attached bool `json:"attached,omitempty"`
	// Row is set if it is a row of a group.
	Row *rowState `json:"row,omitempty"`

	Answered   bool `json:"answered,omitempty"`    // a whole answer is in the output
	AskedAgain bool `json:"asked_again,omitempty"` // an answer did not fit the schema
	Faults     int  `json:"faults,omitempty"`      // passing faults in a row
	Lost       int  `json:"lost,omitempty"`        // attempts whose worker went away

	InLineSince *time.Time `json:"in_line_since,omitempty"` // when it first got no turn to make a batch
	Booked      bool       `json:"booked,omitempty"`        // it has waited for that turn

	Batch    *batch `json:"batch,omitempty"`
	FellBack bool   `json:"fell_back,omitempty"` // a batch will not do, so it calls directly
	// Failure is that of a direct call, held back while the batch may yet answer.
	Failure *api.Failure `json:"failure,omitempty"`
}

// awaitsBatch reports whether the answer is to come from a batch that has been made.
func (s *state) awaitsBatch() bool { return s.Batch != nil && !s.FellBack }
