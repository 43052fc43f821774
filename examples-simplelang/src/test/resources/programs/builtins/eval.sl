function main() {
  println(eval("sl", "function seven() { return 7; }")); // expect: NULL
  println(eval("sl", "function main() { return seven() + 1; }")); // expect: 8
  eval("js", "1"); // expect error: Unknown language: js
}
