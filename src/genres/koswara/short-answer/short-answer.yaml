format: 1
genre: short-answer
name: Short Answer
inventor: Ivan Koswara, who ended his test with one
clues:
  question: question
  answer: stored answer
answer:
  answer: reply
rules:
  answer: answer
example:
  question: How many dots are there at the corners of the cells of a 4x4 grid?
  answer: 25
