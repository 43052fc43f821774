function main() {
  big = 100000000000000000000;
  println(big - (big - 5) == 5); // expect: true
  println(big / big == 1); // expect: true
  println(big * 0 == 0); // expect: true
  println(9223372036854775808 - 1 == 9223372036854775807); // expect: true
  o = new();
  o[big / big] = "one";
  println(o[1]); // expect: one
}
