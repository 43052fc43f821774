function main() {
  n = 1;
  defineFunction("function show() { println(stack" + "trace()); }");
  show();
  // expect: Frame: root show
  // expect: Frame: root main, n=1
}
