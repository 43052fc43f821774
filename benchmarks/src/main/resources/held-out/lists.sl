// Map, filter, zip and reverse over linked lists.
function nil() {}
function cons(head, tail) {
  cell = new();
  cell.head = head;
  cell.tail = tail;
  return cell;
}
function more(list) { return isNull(list) == (1 == 0); }
function reverse(list) {
  result = nil();
  while (more(list)) { result = cons(list.head, result); list = list.tail; }
  return result;
}
function range(n) {
  result = nil();
  while (n > 0) { result = cons(n, result); n = n - 1; }
  return result;
}
function map(list, f) {
  result = nil();
  while (more(list)) { result = cons(f(list.head), result); list = list.tail; }
  return reverse(result);
}
function filter(list, keep) {
  result = nil();
  while (more(list)) {
    if (keep(list.head)) { result = cons(list.head, result); }
    list = list.tail;
  }
  return reverse(result);
}
function dot(a, b) {
  sum = 0;
  while (more(a) && more(b)) { sum = sum + a.head * b.head; a = a.tail; b = b.tail; }
  return sum;
}
function triple(x) { return 3 * x + 1; }
function square(x) { return x * x; }
function even(x) { return x / 2 * 2 == x; }
function run() {
  total = 0;
  n = 400;
  while (n < 480) {
    numbers = range(n);
    total = total + dot(filter(map(numbers, triple), even), reverse(map(numbers, square)));
    n = n + 1;
  }
  return total;
}
