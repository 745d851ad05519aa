format: 1
genre: bunnyhop
name: Bunnyhop
inventor: Arvi Teikari
clues:
  blocked: blocked
answer:
  hops: hops
rules:
  hops: hops
  loop:
    says: The sides that bend form one closed loop, which passes no dot twice.
    use: loop
note: "The bends are part of the answer: one loop that can bend in two ways makes two solutions."
example:
  grid: |
    # . . # .
    . # . . .
    . . # . .
    . . . . .
