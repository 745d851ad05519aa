format: 1
genre: kakuro
id: kakuro-example
title: Example
grid: |
  #   16\ 18\ #   #
  \11 .   .   21\ #
  \22 .   .   .   8\
  #   \23 .   .   .
  #   #   \7  .   .
solution:
  numbers: |
    # # # # #
    # 7 4 # #
    # 9 6 7 #
    # # 8 9 6
    # # # 5 2
meta:
  difficulty: easy
  effort: 560
---
format: 1
genre: kakuro
id: kakuro-easy-1
title: Easy 1
grid: |
  #   #   #     #    21\  5\    27\ 12\
  #   #   #     \11  .    .     .   .
  #   #   #     8\23 .    .     .   .
  #   29\ 21\12 .    .    14\10 .   .
  \19 .   .     .    7\22 .     .   .
  \6  .   .     4\8  .    .     #   #
  \22 .   .     .    .    #     #   #
  \15 .   .     .    .    #     #   #
solution:
  numbers: |
    # # # # # # # #
    # # # # 5 2 3 1
    # # # # 9 3 7 4
    # # # 5 7 # 8 2
    # 9 7 3 # 8 9 5
    # 5 1 # 2 6 # #
    # 8 9 1 4 # # #
    # 7 4 3 1 # # #
meta:
  difficulty: easy
  effort: 5384
---
format: 1
genre: kakuro
id: kakuro-easy-2
title: Easy 2
grid: |
  #   #     17\ 4\   22\   24\  #     #   #
  #   \27   .   .    .     .    #     #   #
  #   24\12 .   .    .     .    16\   #   #
  \13 .     .   7\23 .     .    .     34\ 22\
  \11 .     .   .    14\29 .    .     .   .
  \13 .     .   .    .     7\16 .     .   .
  #   #     \10 .    .     .    16\12 .   .
  #   #     #   \14  .     .    .     .   #
  #   #     #   \27  .     .    .     .   #
solution:
  numbers: |
    # # # # # # # # #
    # # 7 3 8 9 # # #
    # # 2 1 5 4 # # #
    # 9 4 # 9 6 8 # #
    # 8 1 2 # 5 7 9 8
    # 7 3 1 2 # 1 6 9
    # # # 4 5 1 # 7 5
    # # # # 1 2 7 4 #
    # # # # 6 4 9 8 #
meta:
  difficulty: easy
  effort: 6425
