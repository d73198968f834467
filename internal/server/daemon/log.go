package daemon

import (
	"io"
	"log/slog"

	"gopkg.in/natefinch/lumberjack.v2"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
)

// The log takes at most maxLogMiB * (1 + oldLogs) of disk.
const (
	maxLogMiB = 5
	oldLogs   = 2
)

func openLog(dir home.Dir, settings *config.Config, echo io.Writer) (log *slog.Logger, closeLog func(), err error) {
	name, err := config.LogLevel.Get(settings)
	if err != nil {
		return nil, nil, err
	}
	var level slog.Level
	if err := level.UnmarshalText([]byte(name)); err != nil {
		return nil, nil, err
	}
	format, err := config.LogFormat.Get(settings)
	if err != nil {
		return nil, nil, err
	}
	to := func(w io.Writer) slog.Handler {
		if format == "json" {
			return slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level})
		}
		return slog.NewTextHandler(w, &slog.HandlerOptions{Level: level})
	}
	file := &lumberjack.Logger{Filename: dir.Log(), MaxSize: maxLogMiB, MaxBackups: oldLogs}
	handler := to(file)
	if echo != nil {
		handler = slog.NewMultiHandler(handler, to(echo))
	}
	return slog.New(handler), func() { _ = file.Close() }, nil
}
