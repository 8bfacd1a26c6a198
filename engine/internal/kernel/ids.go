package kernel

import (
	"fmt"
	"strconv"
	"strings"
)

// An issuer hands out ids, and counts those of each prefix.
type issuer struct{ counters map[string]int }

// NewID returns the next id with that prefix, such as "monster-0001".
func (i *issuer) NewID(prefix string) string {
	i.counters[prefix]++
	digits := strconv.Itoa(i.counters[prefix])
	return prefix + "-" + "000"[min(len(digits)-1, 3):] + digits
}

// checkIssued returns an error unless id has been handed out.
func (i *issuer) checkIssued(id string) error {
	cut := strings.LastIndexByte(id, '-')
	if number, err := strconv.Atoi(id[cut+1:]); err != nil || cut < 0 || number > i.counters[id[:cut]] {
		return fmt.Errorf("the id %q was never issued", id)
	}
	return nil
}
