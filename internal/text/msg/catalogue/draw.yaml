# Pictures of an input, and of time against size.
graph:
  en: "As a graph, with an edge for each %v and %v"
  ko: "그래프로 본 입력 (%v, %v 사이의 간선)"
tree:
  en: "As a tree, with an edge for each %v and %v"
  ko: "트리로 본 입력 (%v, %v 사이의 간선)"
parents:
  en: "As a tree, with %v as each vertex's parent"
  ko: "트리로 본 입력 (%v: 각 정점의 부모)"
binary:
  en: "As a binary tree"
  ko: "이진 트리로 본 입력"
grid:
  en: "%v as a grid of %v × %v"
  ko: "격자로 본 %v (%v × %v)"
time:
  en: "Time against size"
  ko: "입력 크기에 따른 실행 시간"
size:
  en: "values and letters in the input"
  ko: "입력에 든 값과 글자의 수"
limit:
  en: "time limit, %v"
  ko: "시간 제한 %v"
estimate:
  en: "estimate"
  ko: "추정"
