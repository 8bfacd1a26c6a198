package session

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
)

// An object is part of a save in an old format. Steps work on these, and not on
// the engine's structs, which are free to change.
type object map[string]json.RawMessage

// upgrades has the step from each released format to the next.
var upgrades = [SaveFormat]func(object) error{1: fromFormat1}

// upgrade rewrites a save in the current format, one version at a time.
func upgrade(data []byte, format int) ([]byte, error) {
	var doc object
	if err := json.Unmarshal(data, &doc); err != nil {
		return nil, err
	}
	for _, step := range upgrades[format:] {
		if err := step(doc); err != nil {
			return nil, err
		}
	}
	upgraded := object{"format_version": number(SaveFormat)}
	for key, value := range doc {
		if !strings.EqualFold(key, "format_version") { // encoding/json ignores case
			upgraded[key] = value
		}
	}
	return json.Marshal(upgraded)
}

func number(n int) json.RawMessage { return json.RawMessage(strconv.Itoa(n)) }

// fromFormat1 settles the log, and switches off the rule that games then lacked.
func fromFormat1(doc object) error {
	var rules object
	var log []json.RawMessage
	var omitted int
	if err := errors.Join(doc.read("rules", &rules), doc.read("log", &log), doc.read("commands_omitted", &omitted)); err != nil {
		return err
	}
	if rules == nil {
		rules = object{}
	}
	rules["ammunition"] = json.RawMessage("false")
	delete(doc, "packs_edited")
	doc["rules_version"], doc["commands_settled"] = number(1), number(omitted+len(log))
	var err error
	doc["rules"], err = json.Marshal(rules)
	return err
}

func (o object) read(key string, into any) error {
	if o[key] == nil {
		return nil
	}
	if err := json.Unmarshal(o[key], into); err != nil {
		return errors.New(key + " cannot be read")
	}
	return nil
}
