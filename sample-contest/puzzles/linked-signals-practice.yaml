format: 1
genre: linked-signals
grid: |
  . . ? . . ?
  . . . . . .
  . . ? ? . .
  . . w . . .
  . . . . . .
  . . . b . .
key: [signal:c1, signal:c6, antisignal:c5]
