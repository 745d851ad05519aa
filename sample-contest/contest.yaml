# Paths are relative to this file. "gridwright contest check" tells what is missing.
format: 2
title: Thirteen Genres
author: Gridwright
introduction: >
  This sample follows the plan of Ivan Koswara's test *25 Years*: the same genres, points and time.
  Its puzzles were made by Gridwright's generator.

# Entrants start whenever they like in this window. Give each moment its zone, such as UTC or +05:30.
opens: 2027-11-06 00:00 UTC
closes: 2027-11-12 00:00 UTC
minutes: 125

# What a puzzle is worth after 1, 2, 3 and 4 wrong keys, in per cent.
ladder: [90, 70, 40, 0]
# Points for each minute left, once every puzzle is finished. It counts whole "minutes", or "seconds".
bonus: 25
bonus-counts: minutes
# "open", or "invitation" for codes that you make on the organiser's page.
registration: open

puzzles:
  - file: puzzles/surveyors-heyawake-1.yaml
    points: 70
  - file: puzzles/surveyors-heyawake-2.yaml
    points: 180
  - file: puzzles/tetromino-slitherlink-1.yaml
    points: 60
  - file: puzzles/tetromino-slitherlink-2.yaml
    points: 200
  - file: puzzles/short-yajilin-1.yaml
    points: 30
  - file: puzzles/short-yajilin-2.yaml
    points: 100
  - file: puzzles/linked-signals-1.yaml
    points: 70
  - file: puzzles/linked-signals-2.yaml
    points: 160
  - file: puzzles/poset-futoshiki-1.yaml
    points: 30
  - file: puzzles/poset-futoshiki-2.yaml
    points: 140
  - file: puzzles/maximal-archipelago-1.yaml
    points: 90
  - file: puzzles/maximal-archipelago-2.yaml
    points: 160
  - file: puzzles/abacus-kurotto-1.yaml
    points: 60
  - file: puzzles/abacus-kurotto-2.yaml
    points: 200
  - file: puzzles/all-3-skyscrapers-1.yaml
    points: 50
  - file: puzzles/all-3-skyscrapers-2.yaml
    points: 200
  - file: puzzles/mysterious-fillomino-1.yaml
    points: 80
  - file: puzzles/mysterious-fillomino-2.yaml
    points: 200
  - file: puzzles/almost-unique-heteromino-1.yaml
    points: 40
  - file: puzzles/almost-unique-heteromino-2.yaml
    points: 60
  - file: puzzles/greener-grasses-1.yaml
    points: 50
  - file: puzzles/greener-grasses-2.yaml
    points: 100
  - file: puzzles/no-touch-nurikabe-1.yaml
    points: 30
  - file: puzzles/no-touch-nurikabe-2.yaml
    points: 140
  - file: puzzles/short-answer-1.yaml
    points: 25

# For the instruction booklet, which is public. All of it is optional.
genres:
  surveyors-heyawake:
    background: >
      Start with a room that has one number, since that number must count the room.
    practice:
      file: puzzles/surveyors-heyawake-practice.yaml
  tetromino-slitherlink:
    practice:
      file: puzzles/tetromino-slitherlink-practice.yaml
  short-yajilin:
    background: >
      A straight stretch is never more than two steps long, so the rim of the grid is a good place to start.
    practice:
      file: puzzles/short-yajilin-practice.yaml
  linked-signals:
    practice:
      file: puzzles/linked-signals-practice.yaml
  poset-futoshiki:
    background: >
      Read the diagram first. A number with no path leaving it to the right is never on the smaller side of a sign.
    practice:
      file: puzzles/poset-futoshiki-practice.yaml
  maximal-archipelago:
    practice:
      file: puzzles/maximal-archipelago-practice.yaml
  abacus-kurotto:
    practice:
      file: puzzles/abacus-kurotto-practice.yaml
  all-3-skyscrapers:
    background: >
      An empty place outside is a clue too: from there, any number of skyscrapers but three is seen.
    practice:
      file: puzzles/all-3-skyscrapers-practice.yaml
  mysterious-fillomino:
    background: >
      The example can be divided in several ways by the usual rules. Ask what the right answer has that each wrong one lacks.
    practice:
      file: puzzles/mysterious-fillomino-practice.yaml
  almost-unique-heteromino:
    background: >
      At some point there is a free choice between mirror images or turns of one solution. Make it, and go on.
    practice:
      file: puzzles/almost-unique-heteromino-practice.yaml
  greener-grasses:
    practice:
      file: puzzles/greener-grasses-practice.yaml
  no-touch-nurikabe:
    practice:
      file: puzzles/no-touch-nurikabe-practice.yaml
