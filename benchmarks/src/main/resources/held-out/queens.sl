// Backtracking over a list of placed queens.
function nil() {}
function safe(placed, column) {
  distance = 1;
  while (placed != nil()) {
    offset = placed.column - column;
    if (offset == 0 || offset == distance || offset + distance == 0) { return 1 == 0; }
    distance = distance + 1;
    placed = placed.previous;
  }
  return 1 == 1;
}
function solve(size, row, placed) {
  if (row == size) { return 1; }
  found = 0;
  column = 0;
  while (column < size) {
    if (safe(placed, column)) {
      queen = new();
      queen.column = column;
      queen.previous = placed;
      found = found + solve(size, row + 1, queen);
    }
    column = column + 1;
  }
  return found;
}
function run() { return solve(9, 0, nil()); }
