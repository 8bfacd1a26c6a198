package packtest

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/verbs"
)

// An outcome is what came of a command.
type outcome struct {
	run                *run
	what, code, reason string
	made               string // a character's id
	at                 tree.Place
}

func (o *outcome) complaint() string {
	return fmt.Sprintf("%s was refused (%s): %s", o.what, o.code, o.reason)
}

func (r *run) outcomeOf(what string, refused []*event.Rejection) *outcome {
	o := &outcome{run: r, what: what, at: r.at}
	if len(refused) > 0 {
		o.code, o.reason, r.refusal = refused[0].Code, r.Session().Explain(refused[0]), o
		r.story = append(r.story, o.complaint())
	}
	return o
}

func (r *run) commandType(name string) *crawl.CommandType {
	if id, err := r.Catalog.Resolve(catalog.Commands, name, r.origin.Pack); err == nil {
		name = crawl.CustomType(r.Catalog, r.Catalog.Entry(catalog.Commands, id).(*catalog.Action))
	}
	var known []string
	for _, t := range crawl.CommandTypes(r.Catalog) {
		if known = append(known, t.Name); t.Name == name || pack.Stock+"/"+t.Name == name {
			return t
		}
	}
	verbs.Fail(tree.Suggest(name, known), "there is no command called %q", name)
	return nil
}

// wireFields turns the fields that a test writes into those of a schema.
func wireFields(what string, written verbs.Value, schema *jsonschema.Schema) verbs.Value {
	fields := &tree.Node{Kind: tree.Table}
	for _, field := range verbs.Flatten(written).Fields() {
		names := []string{field.Key, field.Key + "s", field.Key + "_id", field.Key + "_ids"}
		switch field.Key {
		case "source":
			names = []string{"character_id"}
		case "mode":
			names = append(names, "spell_mode")
		}
		i := slices.IndexFunc(names, func(name string) bool { return schema.Properties[name] != nil })
		if i < 0 {
			verbs.Fail(tree.Suggest(field.Key, slices.Sorted(maps.Keys(schema.Properties))), "%s has no field %q", what, field.Key)
		}
		if property := schema.Properties[names[i]]; property.Type == "array" || slices.Contains(property.Types, "array") {
			field = &tree.Node{Kind: tree.List, Items: field.Each()}
		}
		fields = fields.With(names[i], field)
	}
	return fields
}

// withInstances lets a test name magic items by the ids of their entries. In a list, each is another one.
func (r *run) withInstances(fields verbs.Value) verbs.Value {
	holder, taken := fields.Get("character_id").Scalar(), map[string]bool{}
	instance := func(name verbs.Value) verbs.Value {
		id, _ := r.Catalog.Resolve(catalog.Items, name.Scalar(), r.origin.Pack) // an instance's id is no entry's
		for _, ref := range r.ItemRefs(holder, id) {
			if ref != id && !taken[ref] {
				taken[ref] = true
				return tree.String(ref)
			}
		}
		return name
	}
	for _, field := range fields.Fields() {
		switch field.Key {
		case "item_id", "weapon_id", "recipient_id":
			fields = fields.With(field.Key, instance(field))
		case "item_ids":
			fields = fields.With(field.Key, tree.ListOf(field.Items, instance))
		}
	}
	return fields
}

func (r *run) send(a sendArgs) verbs.Value {
	t := r.commandType(a.Command)
	if t.Name == crawl.TypeOf(r.Catalog, crawl.Undo{}).Name {
		verbs.Fail("", "a test cannot undo, since it is saved and loaded after each step")
	}
	r.start()
	fields := wireFields(a.Command, a.Fields, t.Schema())
	if !t.Referee && t.Name != crawl.TypeOf(r.Catalog, crawl.PurchaseEquipment{}).Name { // those name a kind of item
		fields = r.withInstances(fields)
	}
	encoded, err := fields.With("command_type", tree.String(t.Name)).MarshalJSON()
	check(err)
	cmd, err := crawl.ParseCommand(r.Catalog, encoded)
	check(err)
	r.beforeStep()
	result, err := r.Do(cmd)
	check(err)
	return verbs.Object("Result", r.outcomeOf(a.Command, result.Rejections))
}

func (r *run) round(a roundArgs) verbs.Value {
	r.start()
	declarations := lists.Map(a.Declarations.Each(), r.readDeclaration)
	r.beforeStep()
	result, err := r.Round(declarations...)
	check(err)
	return verbs.Object("Result", r.outcomeOf("the round", result.Rejections))
}

func (r *run) readDeclaration(written verbs.Value) (d crawl.Declaration) {
	if written.Get("source") == nil && written.Get("character_id") == nil {
		verbs.Fail("write { source = ann, target = orc }", "round: a declaration must say who acts")
	}
	fields := r.withInstances(wireFields("a declaration", written, shape.Schema(reflect.TypeFor[crawl.Declaration](), true)))
	for _, implied := range [...][2]string{{"item_id", "use_item"}, {"spell_id", "cast"}, {"targets", "attack"}, {"move", "move"}} {
		if fields.Get("action") == nil && fields.Get(implied[0]) != nil {
			fields = fields.With("action", tree.String(implied[1]))
		}
	}
	if err := shape.Decode(fields, &d); err != nil {
		verbs.Fail("", "round: %s", shape.Brief(err))
	}
	return d
}

func (r *run) offers(a offersArgs) verbs.Value {
	r.start()
	name := r.commandType(a.Command).Name
	actions, err := r.Session().Actions(event.Player)
	check(session.Unveil(err))
	r.work += stepCost
	return tree.Boolean(slices.ContainsFunc(actions, func(action crawl.Action) bool { return action.CommandType == name }))
}

func (r *run) shows(a showsArgs) verbs.Value {
	r.start()
	view, err := r.Session().View()
	check(session.Unveil(err))
	r.work += stepCost
	return tree.Boolean(data(view).Find(func(n *tree.Node) bool {
		return n.Is(tree.Text) && strings.Contains(strings.ToLower(n.Text), strings.ToLower(a.Text))
	}) != nil)
}
