package report

import "example.com/simpan/internal/text/msg"

// flagless pairs the messages that advise a flag with what a page can advise.
func flagless() map[msg.ID]msg.ID {
	return map[msg.ID]msg.ID{
		"companion:interactive":    "flagless:interactive",
		"coverage:deadline":        "flagless:deadline",
		"coverage:denied":          "flagless:denied",
		"coverage:needs-checker":   "flagless:needs-checker",
		"coverage:partly-checked":  "flagless:partly-checked",
		"coverage:unchecked":       "flagless:unchecked",
		"coverage:unread":          "flagless:unread",
		"folder:time-assumed":      "flagless:time-assumed",
		"helper:needs-testlib":     "flagless:needs-testlib",
		"judge:not-sanitized":      "flagless:not-sanitized",
		"judge:shrink-deadline":    "flagless:shrink-deadline",
		"language:try-pypy":        "flagless:try-pypy",
		"own:needs-interactor":     "flagless:needs-interactor",
		"own:no-hunt":              "flagless:no-hunt",
		"statement:no-format":      "flagless:no-format",
		"statement:note.no-sample": "flagless:no-sample",
		"stress:draft":             "flagless:draft",
		"stress:slow-reference":    "flagless:slow-reference",
		"testcaseac:no-checker":    "flagless:no-checker",
	}
}

// WithoutFlags words a message for someone who is at a page, and not at a command line.
func WithoutFlags(m msg.Message) msg.Message { return m.Reword(flagless()) }
