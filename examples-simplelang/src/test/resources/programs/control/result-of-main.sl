function main(missing) {
  println(missing); // expect: NULL
  return 6 * 7; // expect: 42
}
