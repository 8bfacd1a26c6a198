package catalog

import (
	"reflect"

	"github.com/osr/osr/engine/pack/shape"
)

// A Flag describes one of the optional rules in a [Ruleset], with its values as [Ruleset.Set] reads them.
type Flag struct {
	Key, Default, Meaning string
	Values                []string
}

// Flags lists the ruleset's flags.
func Flags() (flags []Flag) {
	defaults := reflect.ValueOf(DefaultRules())
	for _, field := range shape.Fields(defaults.Type()) {
		flag := Flag{Key: field.Key, Meaning: field.Comment(), Values: field.Enum}
		switch value := defaults.FieldByIndex(field.Index); value.Kind() {
		case reflect.String:
			flag.Default = value.String()
		case reflect.Bool:
			flag.Default, flag.Values = OnOrOff(value.Bool()), []string{"on", "off"}
		default:
			continue
		}
		flags = append(flags, flag)
	}
	return flags
}

// OnOrOff words the setting of a switch.
func OnOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
