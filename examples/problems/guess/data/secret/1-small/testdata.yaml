on_reject: break
accept_score: 30
grader_flags: min
