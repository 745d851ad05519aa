format: 1
genre: short-answer
question: How many rectangles of exactly 25 cells, squares included, do the lines of a 25x25 grid outline?
answer: "491"
