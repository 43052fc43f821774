// Merge sort of records, under three comparators.
function nil() {}
function merge(a, b, before) {
  first = new();
  last = first;
  while (a != nil() && b != nil()) {
    if (before(b, a)) { last.next = b; last = b; b = b.next; } else { last.next = a; last = a; a = a.next; }
  }
  if (isNull(a)) { last.next = b; } else { last.next = a; }
  return first.next;
}
function sort(list, length, before) {
  if (length == 1) { list.next = nil(); return list; }
  middle = list;
  i = 0;
  while (i < length / 2) { middle = middle.next; i = i + 1; }
  return merge(sort(list, length / 2, before), sort(middle, length - length / 2, before), before);
}
function byAge(a, b) { return a.age < b.age; }
function byScore(a, b) { return a.score > b.score; }
function byRatio(a, b) { return a.score * b.age < b.score * a.age; }
function checksum(list) {
  sum = 0;
  rank = 1;
  while (list != nil()) { sum = sum + rank * list.id; rank = rank + 1; list = list.next; }
  return sum;
}
function run() {
  size = 6000;
  people = nil();
  seed = 12345;
  id = 0;
  while (id < size) {
    seed = seed * 48271 - seed * 48271 / 2147483647 * 2147483647;
    person = new();
    person.id = id;
    person.age = 18 + seed / 30000000;
    person.score = seed - seed / 1000 * 1000;
    person.next = people;
    people = person;
    id = id + 1;
  }
  people = sort(people, size, byAge);
  total = checksum(people);
  people = sort(people, size, byScore);
  total = total + checksum(people);
  return total + checksum(sort(people, size, byRatio));
}
