AllCops:
  TargetRubyVersion: 3.0
  NewCops: disable
  SuggestExtensions: false
  UseCache: false

Layout/LineLength:
  Max: 100

# Daifugō's script interface has names such as CanPlay and SuitBound.
Naming/MethodName:
  AllowedPatterns: ['\A(IsSameRank|IsSameSuit|IsSequence|CanPlay|Rank)\z']
Naming/ConstantName:
  Exclude: [examples/daifugo/script/runner.rb]

# A Daifugō script answers by setting a variable, which only its runner reads.
Lint/UselessAssignment:
  Exclude: [examples/daifugo/ai/*.rb]
