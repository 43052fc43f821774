function main() {
  i = 0;
  while (i < 3) {
    if (i > 0) { println(previous); }
    previous = "was " + i;
    i = i + 1;
  }
  // expect: was 0
  // expect: was 1
}
