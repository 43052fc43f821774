function f() { return "overwritten"; }
function f() { return "first"; }
function redefine() { defineFunction("function f() { return 2; }"); }
function running() {
  defineFunction("function running() { return 4; }");
  return 3;
}

function main() {
  held = f;
  println(held()); // expect: first
  println(f(redefine())); // expect: 2
  println(held()); // expect: 2
  println(running()); // expect: 3
  println(running()); // expect: 4
  defineFunction("function isNull(x) { return x + 1; }");
  println(isNull(4)); // expect: 5
}
