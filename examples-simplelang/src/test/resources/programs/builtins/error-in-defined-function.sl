function main() {
  defineFunction("function f(x) { 1 - x; }");
  f(); // expect error: Type error at [defineFunction] line 1 col 17: operation "-" not defined for Number 1, NULL
}
