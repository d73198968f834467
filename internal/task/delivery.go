package task

import (
	"time"

	"github.com/longrein/longrein/api"
)

// Delivery is how far a task's result has got towards the conversation that
// asked for it. The numbers are stored.
type Delivery int

// The stages of a delivery.
const (
	Delivered Delivery = 0 // it has arrived, or no conversation asked
	Owed      Delivery = 1
	Announced Delivery = 2 // the conversation has been told only that the task ended
)

// owe is called whenever the task is set to produce a result.
func (r *Record) owe() {
	if r.Origin.Conversation != "" {
		r.Delivery = Owed
		r.OfferedUntil = nil
	}
}

// Show notes that a conversation is being shown the task, and reports whether
// that delivers its result.
func (r *Record) Show(conversation string) bool {
	if r.Delivery == Delivered || conversation != r.Origin.Conversation || !r.Settled() {
		return false
	}
	r.Delivery = Delivered
	return true
}

// OfferTime is how long somebody has to say that they handed a result over. After
// it, the result is given to the next who asks.
const OfferTime = 30 * time.Second

// Give notes that the result is in the reply to req.
func (r *Record) Give(req api.DeliveryRequest, now time.Time) {
	switch {
	case req.Offer:
		r.OfferedUntil = new(now.Add(OfferTime))
	case req.Announce:
		r.Delivery = Announced
	default:
		r.Delivery = Delivered
	}
}

// EndOffer notes whether a result that was on offer has arrived.
func (r *Record) EndOffer(arrived bool) {
	if arrived && r.OfferedUntil != nil {
		r.Delivery = Delivered
	}
	r.OfferedUntil = nil
}
