package manual

import (
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/config"
)

// Settings returns the reference of the settings.
func Settings(all []config.Info) string {
	p := newPage("Settings", "A setting comes from its `LONGREIN_` variable in the daemon's environment, else from `config.toml`, else from any other\n"+
		"variable listed, else from its default. It is read when it is used, unless it says that it needs a restart.\n"+
		"[The daemon](../daemon.md#settings) says how to change one.")
	var rows [][]string
	for _, info := range slices.SortedFunc(slices.Values(all), func(a, b config.Info) int { return strings.Compare(a.Name, b.Name) }) {
		meaning := prose(info.Help)
		if info.Secret {
			meaning += " It is never shown."
		}
		if info.Restart {
			meaning += " It needs `daemon restart`."
		}
		rows = append(rows, []string{code(info.Name), code(info.Default), meaning, codes(info.Variables())})
	}
	p.table(rows, "Key", "Default", "Meaning", "Variables")
	return p.String()
}
