function next(o) { return o.n + 1; }

function main() {
  o = new();
  o.n = 1;
  println(next(o) + next(o) + next(o)); // expect: 6
  next(new()); // expect error: Undefined property: n
}
