function step() { return 1; }

function main() {
  total = 0;
  i = 0;
  while (i < 1000) {
    if (i == 600) { defineFunction("function step() { return 10; }"); }
    total = total + step();
    i = i + 1;
  }
  println(total); // expect: 4600
}
