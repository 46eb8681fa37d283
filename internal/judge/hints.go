package judge

import "example.com/simpan/internal/shape/generate"

type kept struct{}

func (r *referee) keep(*Trial) {}

func (r *referee) hints() generate.Hints { return generate.Hints{} }
