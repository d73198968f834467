package rows

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/durable"
)

// File is a file of results. It replaces only those of an earlier run of its job, which nobody has changed.
type File struct {
	// Path has its symbolic links resolved.
	Path string
	// Marks is a directory with a mark for each file of results that has been written. A mark is named
	// by a hash of that file's path and content, and holds its [Job].
	Marks string
	Job   Job
}

// Job says whose results a file holds.
type Job struct {
	// Question is a hash of what is asked of each row, whichever model is asked.
	Question string `json:"question"`
	Rows     int    `json:"rows"`
}

// JobOf returns the job of a group.
func JobOf(in *api.RowsInput) Job {
	var schema any
	_ = json.Unmarshal(in.Prompt.Schema, &schema) // There may be none.

	question, _ := json.Marshal([]any{in.Prompt.Prompt, in.Prompt.System, schema}) // What was decoded can be encoded.
	return Job{Question: fmt.Sprintf("%x", sha256.Sum256(question)), Rows: in.Count}
}

func (f File) newHash() hash.Hash {
	sum := sha256.New()
	sum.Write([]byte(f.Path + "\x00"))
	return sum
}

func (f File) mark(sum hash.Hash) string {
	return filepath.Join(f.Marks, fmt.Sprintf("%x", sum.Sum(nil)))
}

// Check refuses a path that holds anything but such results, or more rows of them than the job has, as it would for a sample.
func (f File) Check() error {
	info, err := os.Lstat(f.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	var earlier *Job
	if info.Mode().IsRegular() {
		earlier = f.writtenBy()
	}
	switch {
	case earlier == nil:
		return fmt.Errorf("%q exists, and is not as an earlier run left it, so it is never overwritten; remove it or name another", f.Path)
	case earlier.Question != f.Job.Question:
		return fmt.Errorf("%q has the results of another prompt, system prompt or schema, so it is never overwritten; remove it or name another", f.Path)
	case earlier.Rows > f.Job.Rows:
		return fmt.Errorf("%q has the results of %d rows, so it is never overwritten with those of %d; remove it or name another", f.Path, earlier.Rows, f.Job.Rows)
	}
	return nil
}

// writtenBy returns the job that left the file as it is, or nil.
func (f File) writtenBy() *Job {
	file, err := os.Open(f.Path)
	if err != nil {
		return nil
	}
	defer file.Close()
	sum := f.newHash()
	if _, err := io.Copy(sum, file); err != nil {
		return nil
	}
	var job Job
	mark, err := os.ReadFile(f.mark(sum))
	if err != nil || json.Unmarshal(mark, &job) != nil {
		return nil
	}
	return &job
}

// Draft returns where a writer puts the results before they take the file's name.
func (f File) Draft(writer string) string {
	return filepath.Join(filepath.Dir(f.Path), ".longrein-"+writer+".tmp")
}

// WriteDraft has fill write a draft, which [durable.Rename] may then give the file's name. The draft is
// marked first: only that can tell, after a crash, whose the file is. The caller removes a draft that is left.
func (f File) WriteDraft(draft string, fill func(io.Writer) error) error {
	sum := f.newHash()
	if err := durable.Stream(draft, func(w io.Writer) error { return fill(io.MultiWriter(w, sum)) }); err != nil {
		return err
	}
	mark, _ := json.Marshal(f.Job) // A text and a number can be encoded.
	if err := durable.Replace(f.mark(sum), mark); err != nil {
		return err
	}
	return f.Check()
}
