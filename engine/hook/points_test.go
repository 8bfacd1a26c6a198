package hook

import "testing"

func TestEveryPossiblePointHasABitOfItsOwn(t *testing.T) {
	for p := range maxPoints {
		var one, joined Set
		one.Add(Point(p))
		joined.Join(one)
		for q := range maxPoints {
			if joined.Has(Point(q)) != (p == q) {
				t.Fatalf("a set of point %d alone says %v of point %d", p, p != q, q)
			}
		}
	}
}

func TestAPointTooManyCannotBeDeclared(t *testing.T) {
	declared := points
	points = make([]Info, maxPoints)
	defer func() {
		if points = declared; recover() == nil {
			t.Error("it was declared, with the number of the first")
		}
	}()
	point("on", "surplus", "Use", "", "")
}
