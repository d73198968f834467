package httpapi

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
)

// Grid knows the carbon intensity of electricity grids.
type Grid interface {
	Outlook(context.Context, api.ForecastRequest) (api.ForecastReply, error)
}

func (s *Server) forecastRoutes() {
	route(s, get("/api/forecast", "getForecast", "Forecast a grid's carbon intensity",
		"The forecast that deadlines are planned on. When no feed has real data the reply is a 503 that says why: none is ever made up."),
		func(ctx context.Context, c access.Caller, in *api.ForecastRequest) (api.ForecastReply, error) {
			reply, err := s.opts.Grid.Outlook(ctx, *in)
			if err != nil {
				return reply, err
			}
			slots := reply.Forecast.Slots
			reply.Routines, err = s.opts.Routines.Upcoming(ctx, c, slots[len(slots)-1].End)
			return reply, err
		})
}
