function sign(n) {
  if (n < 0) { return "negative"; } else { if (n == 0) { return "zero"; } }
  debugger;
  return "positive";
}

function main() {
  println(sign(1)); // expect: positive
  println(sign(2)); // expect: positive
  println(sign(3)); // expect: positive
  println(sign(0)); // expect: zero
  println(sign(0 - 1)); // expect: negative
}
