package build

import (
	"context"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
)

func (s *search) moveUnopened(ctx context.Context, next setup) setup {
	unopened := s.unopened()
	return s.move(ctx, next, func(file lang.FileName) bool { return strings.HasSuffix(unopened, file.Name) })
}

func (s *search) moveAll(ctx context.Context, next setup) setup {
	return s.move(ctx, next, func(lang.FileName) bool { return true })
}

// move builds a copy whose names lead into the scratch folder. As that
// changes the source, it keeps only the changes to names that a run then uses.
func (s *search) move(ctx context.Context, next setup, wanted func(lang.FileName) bool) setup {
	before := next.moved
	for _, file := range s.fileNames {
		if !file.Elsewhere || !wanted(file) || slices.Contains(next.moved, file.Written) {
			continue
		}
		next.moved = append(slices.Clip(next.moved), file.Written)
		if !file.IsOutput() && s.lacksInput() && next.hasRoomFor(file.Name) {
			next.inputs = append(slices.Clip(next.inputs), file.Name)
		}
	}
	if len(next.moved) == len(before) || !s.keepIfFurther(ctx, next) {
		return next
	}
	all := s.best
	next.moved = slices.Clip(before)
	for _, file := range s.fileNames {
		isUsed := file.Name == all.result.OutputFile || slices.Contains(all.result.InputFiles, file.Name)
		if isUsed && file.Elsewhere && !slices.Contains(next.moved, file.Written) {
			next.moved = append(next.moved, file.Written)
		}
	}
	if len(next.moved) < len(all.moved) {
		if fewer, ok := s.try(ctx, next); ok && !getsFurther(all.result, fewer.result) {
			s.best = fewer
		}
	}
	return next
}
