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
