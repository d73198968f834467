package engine

import (
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/feature/delivery"
	"github.com/longrein/longrein/internal/testkit"
)

func TestResultOnOfferIsDeliveredOnlyWhenItHasArrived(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id := n.submit("movable", puppetInput{Quick: true}, func(req *api.SubmitRequest) { req.Origin.Conversation = "chat" })
		n.settled(id)
		offered := func() int {
			return len(testkit.Must(n.delivery.Take(t.Context(), n.me, api.DeliveryRequest{Conversation: "chat", Offer: true}, n.Present)).Tasks)
		}
		end := func(conversation string, arrived bool) {
			n.equal("ending the offer", n.delivery.EndOffer(t.Context(), n.me, api.DeliveredRequest{Conversation: conversation, IDs: []string{id}, Arrived: arrived}), nil)
		}
		n.equal("at first", offered(), 1)
		n.equal("while it is on offer", offered(), 0)
		end("chat", false)
		n.equal("after a failure", offered(), 1)
		end("another", true)
		n.skew.Add(int64(delivery.OfferTime + time.Second))
		n.equal("after silence", offered(), 1)
		end("chat", true)
		n.skew.Add(int64(time.Hour))
		n.equal("after it arrived", offered(), 0)
	})
}
