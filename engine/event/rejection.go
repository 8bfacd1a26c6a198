package event

import (
	"encoding/json"
)

// A Rejection is one reason why a command was refused.
type Rejection struct {
	Code   string            `json:"code" shape:"required"`
	Params map[string]Scalar `json:"params"`
	// Lists holds the params that are lists. In JSON they stand with the rest.
	Lists map[string][]string `json:"-"`
}

// Reject returns a rejection with that code and no params.
func Reject(code string) *Rejection { return &Rejection{Code: code, Params: map[string]Scalar{}} }

// With adds a text param, and returns r.
func (r *Rejection) With(key, value string) *Rejection {
	r.Params[key] = ScalarOf(value)
	return r
}

// WithInt adds a number param, and returns r.
func (r *Rejection) WithInt(key string, value int) *Rejection {
	r.Params[key] = ScalarOf(value)
	return r
}

// Error words the rejection in English.
func (r *Rejection) Error() string { return english().Refusal(r, nil) }

// MarshalJSON writes the wire form.
func (r *Rejection) MarshalJSON() ([]byte, error) {
	params := make(map[string]json.Marshaler, len(r.Params))
	for key, value := range r.Params {
		params[key] = value
	}
	for key, value := range r.Lists {
		params[key] = List[string](value)
	}
	return json.Marshal(struct {
		Code   string                    `json:"code"`
		Params map[string]json.Marshaler `json:"params"`
	}{r.Code, params})
}

// Rejections is every reason for a refusal. It is empty when there is none.
type Rejections []*Rejection

// Only returns r as a list, which is empty if r is nil.
func (r *Rejection) Only() Rejections {
	if r == nil {
		return nil
	}
	return Rejections{r}
}

// First returns the first rejection, or nil.
func (rs Rejections) First() *Rejection {
	if len(rs) == 0 {
		return nil
	}
	return rs[0]
}
