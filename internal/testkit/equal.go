package testkit

import (
	"fmt"
	"reflect"
	"testing"
)

// Equal fails the test unless got and want have the same type and are deeply equal.
// An int, as a constant would, can be wanted of any type of number, and an empty
// slice or map is the same as a nil one.
func Equal(tb testing.TB, what string, got, want any) {
	tb.Helper()
	if !same(got, want) {
		tb.Errorf("%s = %.1000s, want %.1000s", what, describe(got), describe(want))
	}
}

func same(got, want any) bool {
	g, w := reflect.ValueOf(got), reflect.ValueOf(want)
	number, wantsInt := want.(int)
	switch {
	case wantsInt && g.CanInt():
		return g.Int() == int64(number)
	case wantsInt && g.CanFloat():
		return g.Float() == float64(number)
	case reflect.TypeOf(got) != reflect.TypeOf(want):
		return false
	case (g.Kind() == reflect.Slice || g.Kind() == reflect.Map) && g.Len() == 0:
		return w.Len() == 0
	}
	return reflect.DeepEqual(got, want)
}

func describe(value any) string {
	if err, ok := value.(error); ok {
		return fmt.Sprintf("the error %q", err)
	}
	return fmt.Sprintf("(%T) %#[1]v", value)
}
