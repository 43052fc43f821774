function second(a, b) { return b; }
function twice(a, a) { return a; }

function main() {
  println(second(1)); // expect: NULL
  println(second(1, 2, println("surplus"))); // expect: surplus
  // expect: 2
  println(twice(1, 2)); // expect: 2
}
