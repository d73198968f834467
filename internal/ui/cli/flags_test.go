package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestNoFlagDropsAValue(t *testing.T) {
	values := map[string][2]string{"bool": {"true", "false"}, "TIME": {"1h", "2h"}, "DURATION": {"1h", "2h"}, "stringToString": {"cost=1", "Cost=2"}}
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			two, listed := values[flag.Value.Type()]
			if !listed {
				two = [2]string{"1", "2"}
			}
			if err := cmd.ParseFlags([]string{"--" + flag.Name + "=" + two[0]}); err != nil {
				t.Errorf("%s: %v", cmd.CommandPath(), err)
			}
			err := cmd.ParseFlags([]string{"--" + flag.Name + "=" + two[1]})
			list, isList := flag.Value.(pflag.SliceValue)
			if isList && len(list.GetSlice()) != 2 || !isList && (err == nil || !strings.Contains(err.Error(), "twice")) {
				t.Errorf("%s --%s, given twice, is %s (%v)", cmd.CommandPath(), flag.Name, flag.Value, err)
			}
		})
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(Commands())
}

func TestRepeatThatLosesNothingIsTaken(t *testing.T) {
	cmd, _, _ := Commands().Find([]string{"prompt"})
	if err := cmd.ParseFlags(strings.Fields("-q --quiet -m a --model a --route-weights cost=1 --route-weights carbon=2")); err != nil {
		t.Fatal(err)
	}
	if weights, err := cmd.Flags().GetStringToString("route-weights"); len(weights) != 2 {
		t.Errorf("got %v, %v", weights, err)
	}
}
