format: 1
genre: short-answer
id: short-answer-example
title: Example
question: How many squares, of all sizes, do the lines of a 2x2 grid outline?
answer: "5"
solution:
  answer: "5"
---
format: 1
genre: short-answer
id: short-answer-easy-1
title: Easy 1
question: How many rectangles, squares included, do the lines of a 3x3 grid outline?
answer: "36"
solution:
  answer: "36"
---
format: 1
genre: short-answer
id: short-answer-easy-2
title: Easy 2
question: In how many ways can dominoes cover a grid of 2 rows and 6 columns?
answer: "13"
solution:
  answer: "13"
---
format: 1
genre: short-answer
id: short-answer-medium-1
title: Medium 1
question: In how many orders can five skyscrapers of different heights stand in a row, so that exactly two are seen from the left?
answer: "50"
solution:
  answer: "50"
---
format: 1
genre: short-answer
id: short-answer-medium-2
title: Medium 2
question: In how many ways can some cells of a 3x3 grid be shaded, none included, so that no two shaded cells share a side?
answer: "63"
solution:
  answer: "63"
---
format: 1
genre: short-answer
id: short-answer-hard-1
title: Hard 1
question: In how many ways can dominoes cover a 4x4 grid?
answer: "36"
solution:
  answer: "36"
---
format: 1
genre: short-answer
id: short-answer-hard-2
title: Hard 2
question: In how many orders can six skyscrapers of different heights stand in a row, so that exactly three are seen from each end?
answer: "60"
solution:
  answer: "60"
---
format: 1
genre: short-answer
id: short-answer-expert-1
title: Expert 1
question: How many solutions has a Slitherlink of 3x3 cells without any clue?
answer: "213"
solution:
  answer: "213"
---
format: 1
genre: short-answer
id: short-answer-expert-2
title: Expert 2
question: In how many ways can dominoes cover a grid of 4 rows and 6 columns?
answer: "281"
solution:
  answer: "281"
