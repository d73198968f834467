package api

// KindSources is the parent of context requests that belong together, such as a folder's.
//
// They may be too large for one call. So it is submitted with a run_at to come, they are added with
// parent_id, and it is then expedited. It fails if it starts with fewer than its input promised.
const KindSources = "sources"

// SourcesInput is the input of a [KindSources] task. Its result is a [ContextResult], with no subjects.
type SourcesInput struct {
	Title      string         `json:"title" maxLength:"500"`
	Folder     string         `json:"folder,omitempty" maxLength:"4096" doc:"The path of the folder whose files its children are. Files that an earlier job read there, and this one does not, leave its collections."`
	Count      int            `json:"count" doc:"How many children it will have been given when it starts."`
	PassedOver map[string]int `json:"passed_over,omitempty" doc:"How many of a folder's files are not among them, by reason: ignored, hidden, binary, empty, link or unreadable."`
	Unreadable []string       `json:"unreadable,omitempty" maxItems:"20" doc:"The first of the files that are too large or cannot be opened, each with the cause. Any one makes the task partial."`
}

// FailSourcesMissing is the [Failure] code of a [KindSources] task whose children did not all arrive.
const FailSourcesMissing = "sources_missing"
