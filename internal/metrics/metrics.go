// Package metrics declares what /metrics reports.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics holds one server's metrics. No label holds a code, a name or an address.
type Metrics struct {
	Rooms        prometheus.Gauge
	Sockets      prometheus.Gauge
	Forwarded    prometheus.Gauge
	Actions      prometheus.Counter
	DialMoves    prometheus.Counter
	Refusals     *prometheus.CounterVec
	SaveSeconds  prometheus.Histogram
	SaveFailures prometheus.Counter
	Handler      http.Handler
}

// New registers the metrics, and those of the Go runtime and the process.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("wavelength_", registry))
	return &Metrics{
		Rooms:        add.NewGauge(prometheus.GaugeOpts{Name: "rooms", Help: "Rooms in memory."}),
		Sockets:      add.NewGauge(prometheus.GaugeOpts{Name: "sockets", Help: "Open sockets, those over plain HTTP included."}),
		Forwarded:    add.NewGauge(prometheus.GaugeOpts{Name: "forwarded_sockets", Help: "WebSockets passed on to another node."}),
		Actions:      add.NewCounter(prometheus.CounterOpts{Name: "actions_total", Help: "Actions saved and acknowledged."}),
		DialMoves:    add.NewCounter(prometheus.CounterOpts{Name: "dial_moves_total", Help: "Dial positions passed on."}),
		Refusals:     add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Refusals, by reason."}, []string{"reason"}),
		SaveSeconds:  add.NewHistogram(prometheus.HistogramOpts{Name: "save_seconds", Help: "Time to save a room.", Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14)}),
		SaveFailures: add.NewCounter(prometheus.CounterOpts{Name: "save_failures_total", Help: "Saves that failed."}),
		Handler:      promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
	}
}
