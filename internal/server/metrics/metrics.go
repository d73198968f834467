// Package metrics reports on a daemon in Prometheus's format.
//
// Gauges are read from the database at each scrape, so every node gives the same.
// Counters and histograms are of this node's own work since it started.
package metrics

import (
	"context"
	"net/http"
	"slices"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Metrics counts what this node has done.
type Metrics struct {
	registry                         *prometheus.Registry
	stops                            *prometheus.HistogramVec
	calls, faults, cost, unknownCost *prometheus.CounterVec
}

// New returns metrics that start at zero for these providers.
func New(providers ...string) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		vec := promauto.With(m.registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
		for i := 0; i < len(providers) && len(labels) == 1; i++ {
			vec.WithLabelValues(providers[i])
		}
		return vec
	}
	m.calls = counter("longrein_provider_calls_total", "Calls that were sent to a provider.", "provider")
	m.faults = counter("longrein_provider_errors_total", "Calls that failed, other than by a stop.", "provider", "code")
	m.cost = counter("longrein_provider_cost_usd_total", "The cost of calls, at list prices.", "provider")
	m.unknownCost = counter("longrein_provider_unknown_cost_calls_total", "Calls that may have been billed, and are not in the cost.", "provider")
	m.stops = promauto.With(m.registry).NewHistogramVec(prometheus.HistogramOpts{
		Name: "longrein_stop_confirmation_seconds", Help: "The time from a stop to the proof that its work had ended.",
		Buckets: []float64{.005, .025, .1, .5, 1, 2, 5, 10, 20, 60, 600, 3600},
	}, []string{"kind", "confirmed_by"})
	return m
}

// Hooks has the metrics time each stop that this node confirms.
func (m *Metrics) Hooks() taskdb.Hooks {
	return taskdb.Hooks{AfterSave: func(_ context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
		for _, r := range rows {
			if slices.ContainsFunc(r.Events, func(event api.Event) bool { return event.Type == api.EventStopConfirmed }) {
				kind, stop := r.Kind, *r.Stop
				tx.AfterCommit(func() { m.stopConfirmed(kind, stop) })
			}
		}
		return nil
	}}
}

func (m *Metrics) stopConfirmed(kind string, stop api.Stop) {
	// The two times may come from two nodes' clocks.
	m.stops.WithLabelValues(kind, string(*stop.ConfirmedBy)).Observe(max(stop.ConfirmedAt.Sub(stop.RequestedAt).Seconds(), 0))
}

// CallEnded counts a call that was sent to a provider.
func (m *Metrics) CallEnded(o ledger.Outcome) {
	m.calls.WithLabelValues(o.Provider).Inc()
	if o.Fault != "" {
		m.faults.WithLabelValues(o.Provider, o.Fault).Inc()
	}
	if o.Cost != nil {
		m.cost.WithLabelValues(o.Provider).Add(*ledger.USD(o.Cost))
	} else if !o.Free {
		m.unknownCost.WithLabelValues(o.Provider).Inc()
	}
}

// Handler serves the metrics. While the database is away it leaves out the gauges
// that come from it, and says so in longrein_database_up.
func (m *Metrics) Handler(e *engine.Engine) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		now := prometheus.NewRegistry()
		gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
			return promauto.With(now).NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
		}
		up := gauge("longrein_database_up", "1 if this node can read the database.").WithLabelValues()
		if overview, err := e.Overview(r.Context()); err == nil {
			up.Set(1)
			report(overview, e, gauge)
		}
		promhttp.HandlerFor(prometheus.Gatherers{now, m.registry}, promhttp.HandlerOpts{}).ServeHTTP(w, r)
	})
}

func report(overview engine.Overview, e *engine.Engine, gauge func(name, help string, labels ...string) *prometheus.GaugeVec) {
	live := gauge("longrein_tasks", "Live tasks.", "kind", "status")
	depth := gauge("longrein_queue_depth", "Tasks that are due and wait for a slot.", "kind")
	age := gauge("longrein_queue_oldest_age_seconds", "How long the first of those has waited.", "kind")
	unconfirmed := gauge("longrein_unconfirmed_stops", "Stopped tasks whose work is not yet known to have ended.", "kind")
	for _, k := range e.Kinds() {
		for _, status := range task.LiveStatuses() {
			live.WithLabelValues(k.Name, string(status))
		}
		for _, byKind := range []*prometheus.GaugeVec{depth, age, unconfirmed} {
			byKind.WithLabelValues(k.Name)
		}
	}
	for _, g := range overview.Live {
		live.WithLabelValues(g.Kind, string(g.Status)).Set(float64(g.Tasks))
		if g.Status == api.Queued {
			depth.WithLabelValues(g.Kind).Set(float64(g.Tasks))
			age.WithLabelValues(g.Kind).Set(g.Oldest.Seconds())
		}
	}
	for _, g := range overview.Unconfirmed {
		unconfirmed.WithLabelValues(g.Kind).Add(float64(g.Tasks))
	}
	nodes := gauge("longrein_nodes", "Nodes that have used the database, by whether their lease holds.", "state")
	nodes.WithLabelValues("up").Set(float64(overview.NodesUp))
	nodes.WithLabelValues("gone").Set(float64(overview.NodesGone))
}
