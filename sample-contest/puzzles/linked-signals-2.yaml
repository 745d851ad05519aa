format: 1
genre: linked-signals
grid: |
  . . . . . ? . .
  . . . ? . . . .
  ? w . ? b . . b
  . . . . . . . .
  . . ? . . . . .
  . . ? . . w . b
  . . . . w ? . .
  . . ? . . . . .
key: [signal:r1, antisignal:c3, antisignal:c8]
