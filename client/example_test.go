//go:build unix

package client_test

import (
	"context"
	"fmt"
	"log"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
)

func Example() {
	ctx := context.Background()
	c, err := client.New(client.Options{})
	if err != nil {
		log.Fatal(err)
	}
	req, err := client.NewRequest(api.KindCommand, api.CommandInput{Argv: []string{"sleep", "300"}, Cwd: "/"})
	if err != nil {
		log.Fatal(err)
	}
	task, _, err := c.Submit(ctx, req)
	if err != nil {
		log.Fatal(err)
	}
	stop, err := c.Cancel(ctx, task.ID)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(stop.Outcome, "and confirmed:", stop.Task.Settled())
	// Output: cancelled and confirmed: true
}
