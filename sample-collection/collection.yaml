# Paths are relative to this file. Print it, or make a site of it:
#   gridwright booklet collection.yaml --solutions -o book.pdf
#   gridwright site collection.yaml -o site --preview
format: 1
title: A Small Sampler
subtitle: Three genres for a pencil
author: Gridwright
version: "1.0"
picture: cover.png

introduction: |
  This sample has one of everything that a collection can hold. Its puzzles were made by **Gridwright's generator**,
  and each has exactly one solution.

  The layout follows Arvi Teikari's booklets *I Made Some Paper Puzzles*. For each genre:

  1. Read the rules, and hold them against the example.
  2. Solve the puzzles in order. None needs a guess.

# The legend of the contents. A word gets a sign by itself, and a sign stands as it is.
marks:
  start here: A good one to start with.
  ○: A genre by another inventor.
  ◆: Made for this sample.

genre-files: [crosshairs.yaml]

genres:
  - genre: nurikabe
    marks: [start here, ○]
    commentary: |
      A classic from the publisher **Nikoli**. Begin with the 1s, and with clues that touch at a corner.
      The last puzzle has one rule more.
    links:
      Nikoli: https://www.nikoli.co.jp/en/
    # Your own wording. Without it, the genre's is printed.
    rules: |
      - Shade some cells to make a **sea**. What is left unshaded falls into **islands**.
      - Every island holds exactly one number, which is its size.
        - A number is never shaded.
        - Islands *may* touch at a corner.
      - The sea is all in one piece, and no 2x2 block is all sea.
    illustrations:
      - label: right
        caption: Each island has its size, and the sea is connected.
        puzzle:
          grid: |
            2 . . 1
            . . . .
            3 . . .
          solution:
            shading: |
              . . # .
              # # # #
              . . . #
      # Part of an answer. What is not listed is still open.
      - label: wrong
        caption: However it goes on, these four cells make a **2x2 block**.
        puzzle:
          grid: |
            2 . . 1
            . . . .
            3 . . .
          progress:
            shading:
              yes: [r2c3, r2c4, r3c3, r3c4]
              no: [r1c2]
      # With "rule", the label is about that rule alone.
      - label: wrong
        rule: connected
        caption: Meeting at a corner does not join the sea.
        puzzle:
          grid: |
            . . . .
            . . . .
            . . . .
          solution:
            shading: |
              # # . .
              . # . .
              . . # #
    puzzles:
      # A file gives all of its puzzles.
      - puzzles/nurikabe.yaml
      # A puzzle may stand here too, and may carry rules of its own.
      - caption: The sea winds between narrow islands.
        puzzle:
          name: Thin Nurikabe
          rules:
            bars: { says: Every island is a straight line., each: group of unshaded, holds: bar }
          grid: |
            4 . . . . . 5
            . . . . . . .
            . . . . . 4 .
            . . . . . . .
            . . 2 . . . 3
            . . . . . . .
            . . . 3 . . 2

  - genre: loop-battle
    date: 12/2021
    marks: [○]
    commentary: |
      **Arvi Teikari** invented this one. Only the *turns* of the loop count, so a long straight stretch costs nothing.
    puzzles:
      - file: puzzles/loop-battle.yaml
        id: small
        caption: Start with the smallest areas.
      - file: puzzles/loop-battle.yaml
        id: large
        caption: The *hardest* in this collection.

  - genre: crosshairs
    marks: [◆]
    commentary: |
      This genre is stated in a file of its own, `crosshairs.yaml`, with no code. Its rules travel with each puzzle.
    example:
      caption: The 0 clears its whole row and column.
      puzzle:
        grid: |
          . 2 . .
          . . . 3
          . 0 . .
          . . 2 .
    puzzles:
      - puzzles/crosshairs.yaml
