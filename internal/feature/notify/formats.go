package notify

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// encode returns a notice as a target takes it. Only the title is anybody's own text, and it never goes in a header.
func encode(t *target, id string, notice api.Notice, now time.Time) (body []byte, header http.Header, err error) {
	header = http.Header{"Content-Type": {"application/json"}}
	switch t.Format {
	case api.FormatSlack:
		escaped := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text(notice))
		body, err = json.Marshal(map[string]any{"text": escaped, "mrkdwn": false, "unfurl_links": false, "unfurl_media": false})
	case api.FormatNtfy:
		body = []byte(words.Inert(notice.Data.Title))
		header.Set("Content-Type", "text/plain; charset=utf-8")
		header.Set("Title", notice.Data.Headline)
		if needsSomebody(notice) {
			header.Set("Priority", "high")
		}
	default:
		body, err = json.Marshal(notice)
		if err == nil {
			err = sign(header, t.def.Secret, id, body, now)
		}
	}
	return body, header, err
}

// text is a notice in two lines.
func text(notice api.Notice) string {
	return notice.Data.Headline + "\n" + words.Inert(notice.Data.Title)
}

func needsSomebody(notice api.Notice) bool {
	return notice.Type != "test" && !strings.HasSuffix(notice.Type, "."+string(api.OnEnded))
}

// sign adds the headers of Standard Webhooks. Each try has the same id, and a time of its own.
func sign(header http.Header, secret, id string, body []byte, now time.Time) error {
	signer, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return err
	}
	signature, err := signer.Sign(id, now, body)
	header.Set(standardwebhooks.HeaderWebhookID, id)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	return err
}
