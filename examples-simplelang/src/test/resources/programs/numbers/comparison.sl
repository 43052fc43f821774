function all(a, b) { return (a < b) + " " + (a <= b) + " " + (a > b) + " " + (a >= b) + " " + (a == b) + " " + (a != b); }

function main() {
  big = 100000000000000000000;
  println(all(1, 2)); // expect: true true false false false true
  println(all(2, 2)); // expect: false true false true true false
  println(all(3, 2)); // expect: false false true true false true
  println(all(1, big)); // expect: true true false false false true
  println(all(big, big + 0)); // expect: false true false true true false
  println(all(0, 0 - big)); // expect: false false true true false true
}
