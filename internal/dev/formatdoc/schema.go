package main

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// schema is what the page and the types need of a JSON Schema.
type schema struct {
	Description string             `json:"description"`
	Default     jsontext.Value     `json:"default"`
	Enum        []string           `json:"enum"`
	Type        string             `json:"type"`
	Const       jsontext.Value     `json:"const"`
	Parts       []*schema          `json:"prefixItems"`
	MinItems    int                `json:"minItems"`
	MaxItems    int                `json:"maxItems"`
	MaxMembers  int                `json:"maxProperties"`
	Items       *schema            `json:"items"`
	AnyOf       []*schema          `json:"anyOf"`
	Properties  properties         `json:"properties"`
	Definitions map[string]*schema `json:"$defs"`

	Kind       string   `json:"x-kind"`
	Name       string   `json:"x-name"`
	Form       string   `json:"x-form"`
	Group      string   `json:"x-group"`
	Unit       string   `json:"x-unit"`
	Word       string   `json:"x-word"`
	Required   bool     `json:"x-required"`
	Dimensions int      `json:"x-dimensions"`
	When       []string `json:"x-when"`
	Limits     *struct {
		Min   *float64 `json:"minimum"`
		Above *float64 `json:"exclusiveMinimum"`
		Max   float64  `json:"maximum"`
	} `json:"x-limits"`
}

// properties keeps the order of an object's fields, which a map would lose.
type properties []property

type property struct {
	name string
	*schema
}

func (list *properties) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	for decoder.PeekKind() == '"' {
		var p property
		if err := json.UnmarshalDecode(decoder, &p.name); err != nil {
			return err
		}
		if err := json.UnmarshalDecode(decoder, &p.schema); err != nil {
			return err
		}
		*list = append(*list, p)
	}
	_, err := decoder.ReadToken()
	return err
}
