format: 1
genre: linked-signals
grid: |
  . . . . . .
  . . . . b .
  . . ? . ? .
  . . ? . . .
  . . . ? . .
  ? ? . . . ?
key: [signal:c4, antisignal:r1, antisignal:r5]
