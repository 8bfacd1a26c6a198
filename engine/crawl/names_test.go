package crawl

import (
	"reflect"
	"testing"

	"github.com/osr/osr/engine/pack/shape"
)

// The tags decide whose hooks may refuse a command, and which ids are screened as guesses.
func TestThePlayersCommandsDeclareWhatTheirIDsName(t *testing.T) {
	kinds := map[string]string{
		"character_id": "actor", "recipient_id": "creature", "replacement_id": "creature", "target_id": "creature", "targets": "creature",
		"item_id": "item", "item_ids": "item", "weapon_id": "item", "feature_id": "feature",
		"spell_id": "spell", "mode": "mode", "spell_mode": "mode", "action": "action",
	}
	var check func(reflect.Type)
	check = func(goType reflect.Type) {
		switch goType.Kind() {
		case reflect.Slice:
			check(goType.Elem())
		case reflect.Struct:
			for _, field := range shape.Fields(goType) {
				if field.Names != kinds[field.Key] {
					t.Errorf("%v.%s names %q, want %q", goType, field.Name, field.Names, kinds[field.Key])
				}
				check(field.Type)
			}
		}
	}
	check(reflect.TypeFor[Custom]())
	for _, command := range builtIns {
		if !command.Referee {
			check(command.goType)
		}
	}
}
