format: 1
genre: fillomino-cipher
name: Fillomino (Cipher)
base: fillomino
numbers: cipher
