name: Sum
type: scoring
