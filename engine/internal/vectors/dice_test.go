package vectors

import (
	"crypto/sha256"
	"math/big"
	"strconv"

	"github.com/osr/osr/engine/dice"
)

func rng(v *vector) object {
	var in struct {
		Op, Stream         string
		InitState, InitSeq dice.Uint128
		Bounds             []int
		Expect             struct{ Raw []string }
	}
	v.read(&in)
	got, stream := object{}, dice.NewStream(in.InitState, in.InitSeq)
	if in.Op != "init" {
		stream = dice.Derive(v.seed, in.Stream)
		// The engine keeps only what these two lead to, which state and inc check.
		seed, _ := new(big.Int).SetString(v.seed.String(), 10)
		hash := sha256.Sum256(append(seed.FillBytes(make([]byte, 16)), ":"+in.Stream...))
		got["initstate"], got["initseq"] = new(big.Int).SetBytes(hash[:16]).String(), new(big.Int).SetBytes(hash[16:]).String()
	}
	got["state"], got["inc"] = stream.State, stream.Inc
	var raw []string
	for range in.Expect.Raw {
		raw = append(raw, strconv.FormatUint(stream.Uint64(), 10))
	}
	var values []int
	for _, bound := range in.Bounds {
		values = append(values, v.stream(in.Stream).Below(bound))
	}
	got["raw"], got["values"] = raw, values
	return got
}

func expression(v *vector) object {
	var in struct{ Expression, Stream string }
	v.read(&in)
	e, err := dice.ParseNarrow(in.Expression)
	if err != nil {
		return object{"invalid": true}
	}
	total, rolls := e.Roll(v.stream(in.Stream))
	return object{"count": e.Count, "sides": e.Sides, "modifier": e.Modifier, "multiplier": e.Multiplier, "rolls": rolls, "total": total}
}
