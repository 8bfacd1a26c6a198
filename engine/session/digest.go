package session

import (
	"encoding/binary"
	"math/bits"
	"reflect"

	"github.com/osr/osr/engine/event"
)

// digest sums up a command's dice and events, so that a replay can tell where it strays.
// It runs on every command, and must not allocate.
func digest(dice uint64, events []event.Event) uint32 {
	sum := checksum(dice)
	for _, e := range events {
		sum = sum.value(reflect.ValueOf(e).Elem())
	}
	return uint32(sum ^ sum>>32)
}

// A checksum is the same on every machine, since saves hold it.
type checksum uint64

func (c checksum) word(n uint64) checksum {
	const odd = 0x9e3779b97f4a7c15
	return checksum(bits.RotateLeft64(uint64(c)^n, 29) * odd)
}

func (c checksum) text(text string) checksum {
	c = c.word(uint64(len(text)))
	for ; len(text) >= 8; text = text[8:] {
		c = c.word(binary.LittleEndian.Uint64([]byte(text[:8])))
	}
	var rest uint64
	for i := range len(text) {
		rest = rest<<8 | uint64(text[i])
	}
	return c.word(rest)
}

// value adds all of v but its maps, which in events hold only the display names of ids.
func (c checksum) value(v reflect.Value) checksum {
	switch v.Kind() {
	case reflect.String:
		return c.text(v.String())
	case reflect.Int:
		return c.word(uint64(v.Int()))
	case reflect.Uint8:
		return c.word(v.Uint())
	case reflect.Bool:
		if v.Bool() {
			return c.word(1)
		}
		return c.word(0)
	case reflect.Slice:
		c = c.word(uint64(v.Len()))
		for i := range v.Len() {
			c = c.value(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			c = c.value(v.Field(i))
		}
	}
	return c
}
