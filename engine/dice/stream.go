// Package dice rolls dice on named, reproducible streams.
//
// Each stream is derived from the master seed and its own name, so a rule that
// draws more often on one stream shifts no roll on another.
package dice

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/big"
	"math/bits"
)

// Uint128 is an unsigned 128-bit integer, written in decimal as text.
type Uint128 struct{ Hi, Lo uint64 }

// A Seed determines every roll of a game.
type Seed = Uint128

// SeedOf returns the seed n.
func SeedOf(n uint64) Seed { return Seed{Lo: n} }

// RandomSeed returns a seed that nobody can predict.
func RandomSeed() Seed {
	var raw [16]byte
	_, _ = rand.Read(raw[:]) // documented never to fail
	return fromBytes(raw[:])
}

func fromBytes(b []byte) Uint128 {
	return Uint128{binary.BigEndian.Uint64(b), binary.BigEndian.Uint64(b[8:])}
}

func (u Uint128) appendBytes(b []byte) []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(b, u.Hi), u.Lo)
}

func (u Uint128) String() string { return new(big.Int).SetBytes(u.appendBytes(nil)).String() }

// MarshalText writes u in decimal.
func (u Uint128) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalText reads a decimal number below 2^128.
func (u *Uint128) UnmarshalText(text []byte) error {
	const longest = 39
	if len(text) <= longest {
		if n, ok := new(big.Int).SetString(string(text), 10); ok && n.Sign() >= 0 && n.BitLen() <= 128 {
			*u = fromBytes(n.FillBytes(make([]byte, 16)))
			return nil
		}
	}
	return fmt.Errorf("%.50q is not a whole number from 0 to 2^128-1", text)
}

func (u Uint128) plus(v Uint128) Uint128 {
	lo, carry := bits.Add64(u.Lo, v.Lo, 0)
	return Uint128{u.Hi + v.Hi + carry, lo}
}

// A Stream is one PCG64 (XSL-RR 128/64) generator. The PCG of math/rand/v2 is
// another variant, and would not reproduce osrlib's rolls.
type Stream struct {
	State Uint128 `json:"state"`
	Inc   Uint128 `json:"inc"`
}

// Derive returns the stream that seed gives to name.
func Derive(seed Seed, name string) Stream {
	var buffer [64]byte
	hash := sha256.Sum256(append(append(seed.appendBytes(buffer[:0]), ':'), name...))
	return NewStream(fromBytes(hash[:16]), fromBytes(hash[16:]))
}

// NewStream starts a generator from PCG's own two parameters.
func NewStream(initState, initSeq Uint128) Stream {
	s := Stream{Inc: Uint128{initSeq.Hi<<1 | initSeq.Lo>>63, initSeq.Lo<<1 | 1}}
	s.step()
	s.State = s.State.plus(initState)
	s.step()
	return s
}

func (s *Stream) step() {
	const multiplierHi, multiplierLo = 0x2360ED051FC65DA4, 0x4385DF649FCCF645
	hi, lo := bits.Mul64(s.State.Lo, multiplierLo)
	hi += s.State.Hi*multiplierLo + s.State.Lo*multiplierHi
	s.State = Uint128{hi, lo}.plus(s.Inc)
}

// Uint64 returns the next raw draw.
func (s *Stream) Uint64() uint64 {
	s.step()
	return bits.RotateLeft64(s.State.Hi^s.State.Lo, -int(s.State.Hi>>58))
}

// Below returns a uniform number in [0, n). It draws at least once, and
// treats an n below 1 as 1.
func (s *Stream) Below(n int) int {
	limit := uint64(max(n, 1))
	shift := 64 - bits.Len64(limit-1)
	for {
		if draw := s.Uint64() >> shift; draw < limit {
			return int(draw)
		}
	}
}

// Die rolls one die.
func (s *Stream) Die(sides int) int { return s.Below(sides) + 1 }
