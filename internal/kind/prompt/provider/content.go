package provider

import (
	"encoding/base64"
	"encoding/json"
	"slices"

	"github.com/longrein/longrein/internal/config"
)

// PDF is the media type of the one sort of [File] that is no image.
const PDF = "application/pdf"

// File is an image or a PDF that goes with a prompt.
type File struct {
	Name, MediaType string
	Data            []byte
}

func (f File) base64() string  { return base64.StdEncoding.EncodeToString(f.Data) }
func (f File) dataURL() string { return "data:" + f.MediaType + ";base64," + f.base64() }

// Takes reports whether a provider reads files of a media type.
func Takes(providerName, mediaType string) bool {
	types := []string{"image/png", "image/jpeg", "image/webp"}
	switch providerName {
	case config.Anthropic.Name, config.OpenAI.Name:
		types = append(types, PDF, "image/gif")
	case config.Gemini.Name:
		types = append(types, PDF)
	}
	return slices.Contains(types, mediaType)
}

// SendsName reports whether a provider is told the name of a [File].
func SendsName(providerName, mediaType string) bool {
	return mediaType == PDF && providerName == config.OpenAI.Name
}

// Format is a JSON Schema that an answer must fit, as its provider takes it.
type Format struct {
	Schema json.RawMessage
	Strict bool // at OpenAI: it is within the subset that is enforced
}

type object = map[string]any

// chatContent is what the user says: the prompt alone, or else a list of parts.
func chatContent(p *Provider, call Call) any {
	if len(call.Files) == 0 {
		return call.Prompt
	}
	var parts []object
	for _, file := range call.Files {
		if SendsName(p.Name(), file.MediaType) {
			parts = append(parts, object{"type": "file", "file": object{"filename": file.Name, "file_data": file.dataURL()}})
		} else { // Gemini has no part of the type "file", and reads a PDF from this one.
			parts = append(parts, object{"type": "image_url", "image_url": object{"url": file.dataURL()}})
		}
	}
	return append(parts, object{"type": "text", "text": call.Prompt})
}

func chatFormat(format *Format) object {
	if format == nil {
		return nil
	}
	return object{"type": "json_schema", "json_schema": object{"name": "answer", "schema": format.Schema, "strict": format.Strict}}
}
