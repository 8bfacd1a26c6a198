package event

import (
	"fmt"
	"slices"
)

// A Bus delivers events to subscribers in the order in which they subscribed.
// The zero Bus is ready to use. It is not safe for concurrent use.
type Bus struct {
	subscribers []subscriber
	queue       []Event
	delivering  bool
}

type subscriber struct {
	key  string
	hear func(Event)
}

// Subscribe adds a subscriber under a key that no other has.
func (b *Bus) Subscribe(key string, hear func(Event)) error {
	if slices.ContainsFunc(b.subscribers, func(s subscriber) bool { return s.key == key }) {
		return fmt.Errorf("a subscriber already has the key %q", key)
	}
	b.subscribers = append(b.subscribers, subscriber{key, hear})
	return nil
}

// Unsubscribe removes the subscriber with that key, from the next event on.
func (b *Bus) Unsubscribe(key string) {
	b.subscribers = slices.DeleteFunc(slices.Clone(b.subscribers), func(s subscriber) bool { return s.key == key })
}

// On subscribes to the events of one Go type.
func On[E Event](b *Bus, key string, hear func(E)) error {
	return b.Subscribe(key, func(e Event) {
		if typed, ok := e.(E); ok {
			hear(typed)
		}
	})
}

// Publish delivers each event to every subscriber. What a subscriber publishes
// waits its turn, so that all hear the same order.
func (b *Bus) Publish(events ...Event) {
	if len(b.subscribers) == 0 {
		return
	}
	b.queue = append(b.queue, events...)
	if b.delivering {
		return
	}
	b.delivering = true
	defer func() { b.queue, b.delivering = nil, false }()
	for i := 0; i < len(b.queue); i++ {
		for _, s := range b.subscribers {
			s.hear(b.queue[i])
		}
	}
}
