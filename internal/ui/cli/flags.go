package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/longrein/longrein/internal/text/when"
)

// timeFlag is a flag that takes an instant as people type it.
type timeFlag struct {
	time *time.Time
	text string // as it was typed
	now  func() time.Time
}

func (f *timeFlag) Type() string   { return "TIME" }
func (f *timeFlag) String() string { return "" }

func (f *timeFlag) Set(text string) error {
	t, err := when.Time(text, f.now())
	f.time = &t
	f.text = text
	return err
}

// timing is the pair of flags that say when a task runs.
type timing struct{ at, by timeFlag }

func (a *app) addTiming(cmd *cobra.Command, t *timing) {
	t.at.now, t.by.now = a.now, a.now
	cmd.Flags().Var(&t.at, "at", `start no earlier than this: 90m, 2d, 07:30, friday, "2027-01-05 07:30" or RFC 3339`)
	cmd.Flags().Var(&t.by, "by", "run at the cleanest time that still finishes by this, written in the same ways")
}

// durationFlag is a flag that takes a length of time.
type durationFlag struct {
	given *time.Duration
	// bareSeconds reads a number with no unit as seconds, as timeout(1) does.
	bareSeconds bool
}

func (f *durationFlag) Type() string   { return "DURATION" }
func (f *durationFlag) String() string { return "" }

func (f *durationFlag) Set(text string) error {
	if n, err := strconv.ParseFloat(text, 64); err == nil && (f.bareSeconds || n == 0) {
		text += "s"
	}
	d, err := when.Duration(text)
	f.given = &d
	return err
}

// seconds is the flag as a request carries it, or nil if it was not given.
func (f *durationFlag) seconds() *float64 {
	if f.given == nil {
		return nil
	}
	return new(f.given.Seconds())
}

// errEmpty refuses a value that is empty, as from a variable that is not set. It must not pass for no flag.
var errEmpty = errors.New("it is empty; give a value, or leave the flag out")

// nameFlag is a flag that names something. The spaces around the name are dropped.
type nameFlag struct{ name *string }

func (f nameFlag) Type() string   { return "string" }
func (f nameFlag) String() string { return *f.name }

func (f nameFlag) Set(text string) error { return pathFlag{f.name}.Set(strings.TrimSpace(text)) }

// pathFlag is a flag that names a file or a directory, whose name may begin or end with a space.
type pathFlag struct{ path *string }

func (f pathFlag) Type() string   { return "string" }
func (f pathFlag) String() string { return *f.path }

func (f pathFlag) Set(text string) error {
	if text == "" {
		return errEmpty
	}
	*f.path = text
	return nil
}

// refuseRepeats keeps a later value of any flag, of a command or those below it, from
// replacing an earlier one. A list takes them all.
func refuseRepeats(cmd *cobra.Command) {
	guard := func(flag *pflag.Flag) {
		switch flag.Value.(type) {
		case pflag.SliceValue, *onceFlag:
		default:
			flag.Value = &onceFlag{Value: flag.Value}
		}
	}
	cmd.Flags().VisitAll(guard)
	cmd.PersistentFlags().VisitAll(guard)
	for _, child := range cmd.Commands() {
		refuseRepeats(child)
	}
}

// onceFlag is a flag that takes one value or, if it holds pairs, one for each name.
// The same value again loses nothing, and is let through.
type onceFlag struct {
	pflag.Value

	given map[string]string // by the pair's name, or else by ""
}

func (f *onceFlag) Set(text string) error {
	if f.given == nil {
		f.given = map[string]string{}
	}
	values, pairs := []string{text}, f.Type() == "stringToString"
	if pairs {
		values = strings.Split(text, ",")
	}
	for _, value := range values {
		var name string
		if pairs {
			name, _, _ = strings.Cut(strings.ToLower(strings.ReplaceAll(value, " ", "")), "=")
		}
		if earlier, repeated := f.given[name]; repeated && earlier != value {
			return fmt.Errorf("it is given twice, first as %.40q, and takes one value; keep one of them", earlier)
		}
		f.given[name] = value
	}
	return f.Value.Set(text)
}
