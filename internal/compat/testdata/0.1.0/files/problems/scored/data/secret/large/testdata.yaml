accept_score: 87.5
