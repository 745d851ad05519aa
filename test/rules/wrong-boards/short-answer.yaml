genre: short-answer
question: How many cells has a domino?
answer: 2
solution:
  answer: 3
meta:
  breaks: [answer]
