format: 1
genre: fillomino-cipher
name: Fillomino (Cipher)
base: fillomino
numbers: cipher
example:
  grid: |
    . C A A .
    C D E D A
    C D E . .
    C . . B A
    . B E B B
