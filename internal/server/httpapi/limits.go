package httpapi

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/feature/diffs"
	"github.com/longrein/longrein/internal/feature/transcripts"
)

const (
	// replyCopies is how often a reply is held: as rows, as values, and in a buffer that
	// grows by doubling. A front end reads it and decodes it as well.
	replyCopies    = 4
	frontEndCopies = 8

	// The most that these take in a reply.
	escapedByte  = 6
	versionBytes = 2560
	briefBytes   = 512 << 10

	// sizeTimeout is how long a stop waits to learn its task's size.
	sizeTimeout = time.Second
)

// isStop knows a stop before its route is chosen.
func isStop(r *http.Request) bool {
	last := r.URL.Path[strings.LastIndexByte(r.URL.Path, '/')+1:]
	return r.Method == http.MethodPost && (last == "cancel" || last == "interrupt")
}

// serveWithin serves a request within its caller's share of connections and memory.
// If it returns an error, it has written nothing.
func (s *Server) serveWithin(w http.ResponseWriter, r *http.Request, c access.Caller) error {
	ctx, scope := s.joinScope(r.Context())
	defer scope.done()
	usage, err := scope.admit(c, isStop(r))
	if err != nil {
		return err
	}
	hold := usage.Reservation(false)
	defer hold.Force(0)
	data, err := s.readBody(w, r, hold)
	if err != nil {
		return err
	}
	body := &storedBody{data}
	r.Body, r.ContentLength = body, int64(len(data))
	ctx = context.WithValue(ctx, bodyKey{}, body)
	if s.mounted[r.URL.Path] { // Its calls have replies of their own.
		s.mux.ServeHTTP(w, r.WithContext(ctx))
		return nil
	}

	// The reply's memory stays counted, since a front end holds what it has read until its own request ends.
	copies := int64(replyCopies)
	if isInProcess(w) {
		copies = frontEndCopies
	}
	reply := usage.NewReply(copies, isStop(r))
	counted := &countedWriter{ResponseWriter: w, reply: reply}
	s.mux.ServeHTTP(counted, r.WithContext(budget.WithReply(ctx, reply)))
	return nil
}

type bodyKey struct{}

// takeBody returns the body of a request whose route decodes it for itself.
func takeBody(ctx context.Context) []byte { return ctx.Value(bodyKey{}).(*storedBody).take() }

// countedWriter keeps a reply's memory counted for as long as its reader takes. A
// reply comes in one write, and a stream in one for each part.
type countedWriter struct {
	http.ResponseWriter

	reply *budget.Reply
}

func (w *countedWriter) Write(p []byte) (int, error) {
	w.reply.Made(int64(len(p)))
	return w.ResponseWriter.Write(p)
}

// Unwrap lets an [http.ResponseController] flush, and set deadlines.
func (w *countedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// reserveReply makes room for the most that an operation can answer. Lists, waits,
// deliveries and histories are not here: the engine makes room as it learns their size.
func (s *Server) reserveReply(r *http.Request, c access.Caller, operation string) error {
	ctx, id := r.Context(), r.PathValue("id")
	limit := func(usual, most int64) int64 {
		given, _ := strconv.ParseInt(r.URL.Query().Get("limit"), 10, 64) // The route refuses one that is wrong.
		return min(cmp.Or(max(given, 0), usual), most)
	}
	var size int64
	var err error
	switch operation {
	case "cancelTask", "interruptTask":
		s.reserveForStop(ctx, c, id)
	case "getTask", "steerTask", "answerTask", "retryTask", "repeatTask", "expediteTask", "rescheduleTask":
		size, err = s.opts.Engine.Tasks().TaskSize(ctx, c, id)
	case "getTaskDiff":
		size, err = s.opts.Diffs.Size(ctx, c, id)
		if r.URL.Query().Has("branch") {
			size = diffs.UnknownSize
		}
	case "getTaskChanges":
		size = diffs.UnknownSize
	case "getTaskOutput", "getVersionText":
		size = escapedByte * limit(64<<10, 1<<20) / 2 // Only the buffer has the escapes.
	case "getTaskTranscript":
		size = 2 * transcripts.PageBytes // with the steps under way
	case "listSources":
		size = 20 * versionBytes * limit(50, 1000)
	case "getSource", "withdrawSource":
		size = 1000 * versionBytes
	case "listRoutines":
		size = 2 * versionBytes * limit(50, 1000)
	case "listBriefs":
		size = versionBytes * limit(50, 1000)
	}
	if err != nil {
		return err
	}
	return budget.ReplyOf(ctx).Reserve(ctx, size)
}

// reserveForStop never waits for memory. Without room, the stop goes ahead and its
// reply leaves the task's input out.
func (s *Server) reserveForStop(ctx context.Context, c access.Caller, id string) {
	ctx, cancel := context.WithTimeout(ctx, sizeTimeout)
	defer cancel()
	size, err := s.opts.Engine.Tasks().TaskSize(ctx, c, id)
	if reply := budget.ReplyOf(ctx); err != nil || !reply.Try(size) {
		reply.OmitInput()
	}
}
