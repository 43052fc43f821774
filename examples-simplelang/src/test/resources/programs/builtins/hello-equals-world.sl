function main() {
  hello = 0;
  i = 0;
  while (i < 300) {
    if (i == 298) { helloEqualsWorld(); }
    hello = hello + 1;
    i = i + 1;
  }
  println(hello); // expect: world11
}
