format: 1
genre: nodeloop
name: Nodeloop
inventor: Arvi Teikari
clues:
  blocked: blocked
  outside: outside numbers
  crossings: reading of crossings
answer:
  lines: lines
  nodes: nodes
rules:
  visits:
    says: The loop visits every open cell and no blocked one.
    each: cell
    holds: visited = open
    obvious: yes
    fault: The loop must visit {place} just if it is open.
  loop: crossing-loop
  nodes:
    says: >-
      One or more nodes cut the loop into lines. A node lies on the loop, whether it turns there or not, but never on a
      crossing.
    parts:
      - each: node
        holds: visited and not crossing
        obvious: yes
        fault: The node at {place} is off the loop, or on a crossing.
      - holds: any(node)
        hint: There must be a node.
        fault: There is no node.
  node-count:
    says: A number outside the grid tells how many nodes its row or column has.
    each: outside number
    holds: count(node in line) = number
    hint: The {number} {place} needs exactly {number} nodes.
  line-types: line-types
note: Types, and which line is on top, are not part of the answer. It is enough that some choice of them works.
readings:
  - A line of either type may pass under any number of others. So two A lines may cross, but two B lines may not.
  - With crossings mutual, a crossing counts for both of its lines, so that an A line has exactly one crossing.
  - A straight line with one crossing may be of either type.
  - A loop of two lines of one type counts as three of that type in a row.
example:
  grid: |
    # . . . .
    . . . . .
    . . . . .
    . . . . .
    # # . . #
  top: . . 3 . .
  right: . . . 1 .
