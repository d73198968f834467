package acp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
)

// option returns one of a session's options, such as its model.
func option(opened gjson.Result, category string) gjson.Result {
	return opened.Get(`configOptions.#(category=="` + category + `")`)
}

// choices returns the values that an option takes, which may be in groups.
func choices(option gjson.Result) []string {
	return slices.Concat(texts(option.Get("options.#.value")), texts(option.Get("options.#.options.#.value|@flatten")))
}

func texts(array gjson.Result) (all []string) {
	for _, item := range array.Array() {
		if item.Type == gjson.String {
			all = append(all, item.Str)
		}
	}
	return all
}

// spelled returns the choice that typed stands for, in any letter case, or else typed.
func spelled(typed string, choices []string) (choice string, known bool) {
	i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, typed) })
	if i < 0 {
		return typed, false
	}
	return choices[i], true
}

func (s *session) setMode(ctx context.Context, opened gjson.Result) error {
	offered := append(texts(opened.Get("modes.availableModes.#.id")), choices(option(opened, "mode"))...)
	mode := s.profile.AskingMode
	if !s.asks() {
		i := slices.IndexFunc(s.profile.FreeModes, func(mode string) bool { return slices.Contains(offered, mode) })
		if i < 0 {
			return nil // Whatever it asks is allowed.
		}
		mode = s.profile.FreeModes[i]
	}
	if mode == "" {
		return nil
	}
	return s.link.Call(ctx, sdk.AgentMethodSessionSetMode, link.Object{"sessionId": s.id, "modeId": mode}, nil)
}

func (s *session) setOption(ctx context.Context, id, value string) error {
	return s.link.Call(ctx, sdk.AgentMethodSessionSetConfigOption, link.Object{"sessionId": s.id, "configId": id, "value": value}, nil)
}

func (s *session) setModel(ctx context.Context, opened gjson.Result) (err error) {
	models := option(opened, "model")
	s.models = choices(models)
	current := models.Get("currentValue").Str
	if opened.Get("models").Exists() { // This older form has the plainer names.
		s.models = nil
		current = opened.Get("models.currentModelId").Str
		for _, model := range opened.Get("models.availableModels").Array() {
			s.models = append(s.models, model.Get("name").Str)
			if model.Get("modelId").Str == current {
				current = model.Get("name").Str
			}
		}
	}
	wanted, _ := spelled(s.turn.Input.Model, s.models)
	switch {
	case wanted == "" || s.profile.ModelFlag != "":
	case models.Exists():
		err = s.setOption(ctx, models.Get("id").Str, wanted)
	default:
		err = s.link.Call(ctx, "session/set_model", link.Object{"sessionId": s.id, "modelId": wanted}, nil)
	}
	if refusal, ok := errors.AsType[*sdk.RequestError](err); ok && !s.loggedOut(refusal) {
		return s.unknownModel(wanted, s.said(refusal))
	}
	s.noteModel(cmp.Or(wanted, current))
	return err
}

func (s *session) setEffort(ctx context.Context) error {
	var err error
	if s.turn.Input.Effort != "" {
		err = s.setOption(ctx, "effort", s.turn.Input.Effort)
	}
	if err == nil && s.turn.Input.Fast {
		err = s.setOption(ctx, "fast", "on")
	}
	if refusal, ok := errors.AsType[*sdk.RequestError](err); ok {
		return kind.FailForGood(api.FailAgent, fmt.Sprintf("%s cannot give the model %s that effort or speed: %s. Start a task without effort and fast, or with another model",
			s.profile.Title, s.turn.Model(), s.said(refusal)))
	}
	return err
}
