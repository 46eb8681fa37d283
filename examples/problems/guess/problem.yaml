name: Higher or Lower
type: scoring
validation: custom interactive
limits:
  memory: 256
