package prompt

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/marked"
)

const (
	plainText      = "text/plain"
	maxAttachments = 100
)

// normalise is [kind.Spec.Normalise]. It returns the attachments' data, one after another.
func normalise(input any) (all []byte, err error) {
	in := input.(*api.PromptInput)
	if len(in.Attach) > maxAttachments {
		return nil, refuse.Invalid("input.attach", "has more than %d files; give fewer", maxAttachments)
	}
	withData := 0
	for i := range in.Attach {
		file := &in.Attach[i]
		file.Name = task.Line(file.Name, maxNameBytes)
		if len(file.Data) == 0 {
			continue
		}
		file.MediaType = mediaTypeOf(file.Data)
		file.Bytes = int64(len(file.Data))
		file.SHA256 = fmt.Sprintf("%x", sha256.Sum256(file.Data))
		all = append(all, file.Data...)
		file.Data = nil
		withData++
	}
	switch {
	case withData > 0 && withData < len(in.Attach):
		return nil, errNoData
	case len(all) > api.MaxAttachedBytes:
		return nil, refuse.With(api.CodeTooLarge, "input.attach: holds over 20 MiB. Give fewer or smaller files.")
	}
	return all, nil
}

var errNoData = refuse.Invalid("input.attach", "has a file with no data. An earlier task's is not kept, so attach the file anew")

func mediaTypeOf(data []byte) string {
	found := http.DetectContentType(data)
	if found != provider.PDF && utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		return plainText
	}
	return found
}

// checkAttachments refuses the files that the provider would.
func checkAttachments(in *api.PromptInput, providerName string, sub *kind.Submission) error {
	if len(in.Attach) > 0 && !sub.Attached && sub.RowOf == nil { // A row may have its group's.
		return errNoData
	}
	const anthropicImageBytes = 10_000_000 * 3 / 4 // Its limit is on the encoded size.
	text := int64(len(in.Prompt))
	for _, file := range in.Attach {
		switch {
		case file.Bytes <= 0:
			return errNoData
		case file.MediaType == plainText:
			text += file.Bytes
		case !provider.Takes(providerName, file.MediaType):
			return refuse.Invalid("input.attach", "%s is %s, which %s does not take; give a PNG or JPEG image, or its text", file.Name, file.MediaType, providerName)
		case providerName == config.Anthropic.Name && file.MediaType != provider.PDF && file.Bytes > anthropicImageBytes:
			return refuse.Invalid("input.attach", "%s is over 7.5 MB, the most that Anthropic takes of an image; make it smaller", file.Name)
		}
	}
	if text > task.MaxPromptBytes {
		return refuse.With(api.CodeTooLarge, "input.attach: with the text of its files the prompt is %d bytes, and the limit is 1 MiB. Give fewer or smaller ones.", text)
	}
	return nil
}

// attachedTokens guesses what a call's attachments count as, and gives the most that they can.
func attachedTokens(files []api.Attachment) (likely, most int64) {
	const (
		marking              = 500 // the bytes that set a text apart
		usualImage, anyImage = 1600, 50_000
		usualBytesPerToken   = 30 // of a PDF
		largestWindow        = 1_000_000
	)
	for _, file := range files {
		switch file.MediaType {
		case plainText:
			likely += (file.Bytes + marking) / bytesPerToken
			most += file.Bytes + marking + int64(len(file.Name))
		case provider.PDF: // It is compressed, and each page counts as an image too.
			likely += usualImage + file.Bytes/usualBytesPerToken
			most += anyImage + 10*file.Bytes
		default:
			likely += usualImage
			most += anyImage
		}
	}
	return min(likely, largestWindow), min(most, largestWindow+task.MaxPromptBytes)
}

// loadAttachments reads the task's files. Those of text go before the prompt. shared holds its group's, once any row has read them.
func (r *run) loadAttachments(ctx context.Context, shared *[]byte) (err error) {
	var data []byte
	switch {
	case len(r.in.Attach) == 0:
	case r.state.Attached:
		data, err = r.a.Stored().Attachment(ctx)
	case *shared == nil:
		data, err = r.a.Stored().ParentAttachment(ctx)
		*shared = data
	default:
		data = *shared
	}
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, file := range r.in.Attach {
		if int64(len(data)) < file.Bytes {
			return kind.Fail(api.FailStart, "its attachment "+file.Name+" is no longer stored. Start a new task with that file")
		}
		if own := data[:file.Bytes]; file.MediaType == plainText {
			text.WriteString(marked.AsData("file", fmt.Sprintf("the text of the file %q", file.Name), "use it", string(own)))
		} else {
			r.files = append(r.files, provider.File{Name: file.Name, MediaType: file.MediaType, Data: own})
		}
		data = data[file.Bytes:]
	}
	r.attachedText = text.String()
	return nil
}

// hasAttachment is [kind.Spec.MayHaveAttachment].
func hasAttachment(t *task.Record) bool {
	s, _ := kind.Decode[state](t.State) // One that cannot be read is deleted with its task.
	return s.Attached
}
