package serve

import (
	"maps"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/osr/osr/engine/event"
)

const (
	burstSeconds   = 2
	streamsPerSeat = 16
	maxClients     = 100_000
	ipv6Network    = 64 // bits; one client commonly has all of such a network
)

// clients limits the rate of requests from each address.
type clients struct {
	mu       sync.Mutex
	limiters map[netip.Prefix]*rate.Limiter
}

func (c *clients) admit(remote string, perSecond int, now time.Time) error {
	if perSecond == 0 {
		return nil
	}
	peer, _ := netip.ParseAddrPort(remote) // those that cannot be read share a limit
	address := peer.Addr().Unmap()
	network, _ := address.Prefix(min(address.BitLen(), ipv6Network))
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.limiters == nil {
		c.limiters = map[netip.Prefix]*rate.Limiter{}
	}
	if c.limiters[network] == nil && len(c.limiters) >= maxClients {
		network = netip.Prefix{} // newcomers share a limit until the next sweep
	}
	if c.limiters[network] == nil {
		c.limiters[network] = rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond)
	}
	if !c.limiters[network].AllowN(now, 1) {
		return fail(http.StatusTooManyRequests, "too_many_requests", "an address can send %d requests a second", perSecond)
	}
	return nil
}

// sweep forgets the clients that have their whole allowance back.
func (c *clients) sweep(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.limiters, func(_ netip.Prefix, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
}

// openStreams counts by seat as well, so that one token cannot use up the server's allowance.
type openStreams struct {
	mu     sync.Mutex
	total  int
	bySeat map[seatID]int
}

type seatID struct {
	game string
	role event.Visibility
}

func (o *openStreams) add(id seatID, most int) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.total >= most || o.bySeat[id] >= streamsPerSeat {
		return fail(http.StatusTooManyRequests, "too_many_streams", "at most %d streams can be open, and %d for one side of a game", most, streamsPerSeat)
	}
	if o.bySeat == nil {
		o.bySeat = map[seatID]int{}
	}
	o.total++
	o.bySeat[id]++
	return nil
}

func (o *openStreams) remove(id seatID) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.total--
	if o.bySeat[id]--; o.bySeat[id] == 0 {
		delete(o.bySeat, id)
	}
}

func (o *openStreams) count() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.total
}
