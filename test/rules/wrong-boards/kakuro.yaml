genre: kakuro
grid: |
  #   4\  7\  #   #
  \3  .   .   23\ #
  \10 .   .   .   16\
  #   \21 .   .   .
  #   #   \16 .   .
solution:
  numbers: |
    # # # # #
    # 2 1 # #
    # 2 2 6 #
    # # 4 8 9
    # # # 9 7
meta:
  breaks:
    - no-repeats
---
genre: kakuro
grid: |
  #   4\  7\  #   #
  \3  .   .   23\ #
  \10 .   .   .   16\
  #   \21 .   .   .
  #   #   \16 .   .
solution:
  numbers: |
    # # # # #
    # 3 4 # #
    # 4 5 1 #
    # # 7 9 8
    # # # 8 7
meta:
  breaks:
    - sums
---
# Only the sum across is wrong.
genre: kakuro
grid: |
  # 1\ 2\
  \4 . .
solution:
  numbers: |
    # # #
    # 1 2
meta:
  breaks:
    - sums
---
# Only a sum down is wrong.
genre: kakuro
grid: |
  # 1\ 3\
  \3 . .
solution:
  numbers: |
    # # #
    # 1 2
meta:
  breaks:
    - sums
