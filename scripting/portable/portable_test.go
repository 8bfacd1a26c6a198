package portable_test

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/osr/osr/scripting/portable"
)

type binaryFunction = func(x, y float64) float64

func unary(f func(float64) float64) binaryFunction { return func(x, _ float64) float64 { return f(x) } }

var functions = []struct {
	name      string
	ours, gos binaryFunction
}{
	{"exp", unary(portable.Exp), unary(math.Exp)}, {"log", unary(portable.Log), unary(math.Log)},
	{"log10", unary(portable.Log10), unary(math.Log10)},
	{"sin", unary(portable.Sin), unary(math.Sin)}, {"cos", unary(portable.Cos), unary(math.Cos)},
	{"tan", unary(portable.Tan), unary(math.Tan)},
	{"asin", unary(portable.Asin), unary(math.Asin)}, {"acos", unary(portable.Acos), unary(math.Acos)},
	{"atan", unary(portable.Atan), unary(math.Atan)},
	{"sinh", unary(portable.Sinh), unary(math.Sinh)}, {"cosh", unary(portable.Cosh), unary(math.Cosh)},
	{"tanh", unary(portable.Tanh), unary(math.Tanh)},
	{"pow", portable.Pow, math.Pow}, {"atan2", portable.Atan2, math.Atan2},
}

// arguments returns pairs of ordinary numbers, and of those at the edges.
func arguments() (pairs [][2]float64) {
	edges := []float64{0, 1, -1, 2, -3, 0.5, 1e-300, 1e300, -1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, x := range edges {
		for _, y := range edges {
			pairs = append(pairs, [2]float64{x, y})
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() float64 { return math.Ldexp(float64(random.Int64N(1<<53)-1<<52), random.IntN(16)-60) }
	for range 2000 {
		pairs = append(pairs, [2]float64{draw(), draw()})
	}
	return pairs
}

func TestResultsAreNearThoseOfPackageMath(t *testing.T) {
	for _, f := range functions {
		for _, pair := range arguments() {
			got, want := f.ours(pair[0], pair[1]), f.gos(pair[0], pair[1])
			if (f.name == "sin" || f.name == "cos" || f.name == "tan") && math.Abs(pair[0]) > portable.MaxAngle {
				want = math.NaN()
			}
			near := math.Abs(got-want) <= 1e-12*math.Abs(want) && !math.IsInf(want, 0)
			if got != want && !near && (!math.IsNaN(got) || !math.IsNaN(want)) {
				t.Errorf("%s%v: got %v, want %v", f.name, pair, got, want)
			}
		}
	}
}

func TestExactResultsAreExact(t *testing.T) {
	for i, c := range [][2]float64{
		{portable.Pow(10, 22), 1e22}, {portable.Pow(10, -5), 1e-5}, {portable.Pow(10, 300), 1e300}, {portable.Pow(81, 0.25), 3},
		{portable.Pow(2, -1074), 5e-324}, {portable.Pow(-2, 1023), -0x1p1023}, {portable.Log10(1000), 3}, {portable.Log10(1e-7), -7},
		{portable.Exp(1), math.E}, {portable.Log(2), math.Ln2}, {portable.Acos(-1), math.Pi}, {portable.Sin(math.Pi), 1.2246467991473532e-16},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
}

// Saved games replay only while these bits stay as they are, on every processor.
func TestResultsAreTheSameEverywhere(t *testing.T) {
	var bits []byte
	for _, f := range functions {
		for _, pair := range arguments() {
			if result := f.ours(pair[0], pair[1]); !math.IsNaN(result) {
				bits = binary.BigEndian.AppendUint64(bits, math.Float64bits(result))
			}
		}
	}
	if got, want := crc32.ChecksumIEEE(bits), uint32(0xf5878d8c); got != want {
		t.Errorf("the results sum to %#x, want %#x", got, want)
	}
}
