package verbs

import "github.com/osr/osr/engine/catalog"

// The arguments that verbs of several objects take.
type (
	wordsArgs struct {
		What Value `arg:"type=Words,words"`
	}
	placeWordsArgs struct {
		What Value `arg:"type=Words"`
	}
	otherArgs struct{ Other who }
	findArgs  struct {
		Filter written[catalog.Filter] `arg:"optional"`
	}
	applyArgs  struct{ Outcome written[catalog.Outcome] }
	attachArgs struct {
		Effect written[*catalog.Effect] `arg:"type=any"`
	}
	spawnArgs struct {
		What written[catalog.Spawn] `arg:"type=any"`
	}
	durationArgs struct {
		Duration written[catalog.Duration] `arg:"type=string"`
	}
	sideArgs struct {
		Side string `arg:"enum=friends|foes|party|monsters"`
	}
	whichArgs struct{ Which int }
	askArgs   struct {
		Prompt  string
		Options written[askOptions] `arg:"optional"`
	}
	stackArgs struct {
		Item  Value `arg:"ref=items"`
		Count Value `arg:"type=number,optional"`
	}
)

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
