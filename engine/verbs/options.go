package verbs

import "github.com/osr/osr/engine/catalog"

// The tables that verbs take, where those are not tables of a pack.
type (
	healOptions struct {
		Source string `json:"source" shape:"enum=magical|natural|regeneration"`
	}
	creatureFacts struct {
		Name      string            `json:"name" shape:"max=100"`
		Alignment catalog.Alignment `json:"alignment"`
	}
	checkOptions struct {
		Modifier int `json:"modifier"`
	}
	attackOptions struct {
		With     Value `json:"with"`
		Modifier int   `json:"modifier"`
	}
	castOptions struct {
		Level    int    `json:"level" shape:"min=1,max=100"`
		Mode     string `json:"mode"`
		Reversed bool   `json:"reversed"`
		Targets  Value  `json:"targets"`
		Args     Value  `json:"args"`
	}
	askOptions struct {
		Choices []string `json:"choices" shape:"max=100"`
		Default Value    `json:"default"`
	}
	mindOptions struct {
		Intelligence int               `json:"intelligence" shape:"min=1,max=100"`
		Ego          int               `json:"ego" shape:"min=1,max=100"`
		Alignment    catalog.Alignment `json:"alignment"`
		Languages    int               `json:"languages" shape:"min=0,max=20"`
		Powers       []string          `json:"powers" shape:"max=50"`
		Purpose      string            `json:"purpose"`
	}
	doorChange struct {
		Open   *bool `json:"open"`
		Locked *bool `json:"locked"`
		Wedged *bool `json:"wedged"`
		Found  *bool `json:"found"`
	}
	rollOptions struct {
		Stream string `json:"stream"`
	}
	modifyOptions struct {
		Stack string `json:"stack"`
	}
	finding struct {
		Kind     string `json:"kind" shape:"required,min=1,max=100"`
		Text     string `json:"text" shape:"required,min=1,max=2000"`
		Creature string `json:"creature"`
		Item     string `json:"item"`
		Place    string `json:"place"`
		Bearing  string `json:"bearing" shape:"max=100"`
		Distance *int   `json:"distance"`
		Count    *int   `json:"count"`
	}
)
