title: "The largest number"
timeLimitMs: 1000
memoryLimitMb: 128
isSpecialJudge: false
