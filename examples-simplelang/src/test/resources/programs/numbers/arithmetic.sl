function main() {
  println(1 + 2 * 3); // expect: 7
  println((1 + 2) * 3); // expect: 9
  println(10 - 4 - 3); // expect: 3
  println(100 / 10 / 5); // expect: 2
  println(7 / 2); // expect: 3
  println((0 - 7) / 2); // expect: -3
  println(7 / (0 - 2)); // expect: -3
}
