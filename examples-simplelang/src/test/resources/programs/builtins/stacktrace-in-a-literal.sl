function main() {
  n = 1;
  defineFunction("function show() { println(stacktrace()); }");
  show();
  // expect: Frame: root show
  // expect: Frame: root main, n=1
}
