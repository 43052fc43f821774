function main() {
  if (1 == 1) { inner = 1; outer = 2; }
  println(inner); // expect: inner
  println(outer); // expect: 2
  outer = 3;
  if ((tested = 4) == 4) {}
  println(tested); // expect: 4
  println(a = b = 5); // expect: 5
  println(a + b); // expect: 10
  println(true); // expect: true
  println(isExecutable(null)); // expect: true
}
