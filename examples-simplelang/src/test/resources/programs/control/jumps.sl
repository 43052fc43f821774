function find(limit) {
  i = 0;
  while (1 == 1) {
    j = 0;
    while (j < i) {
      if (i * j > limit) { return i + "x" + j; }
      j = j + 1;
    }
    i = i + 1;
  }
}

function main() {
  text = "";
  i = 0;
  while (i < 4) {
    i = i + 1;
    if (i == 2) { continue; }
    j = 0;
    while (1 == 1) {
      j = j + 1;
      if (j > i) { break; }
      text = text + j;
    }
    text = text + ";";
  }
  println(text); // expect: 1;123;1234;
  println(find(5000)); // expect: 72x70
  return;
  println("unreachable");
}
