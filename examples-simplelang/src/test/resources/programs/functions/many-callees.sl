function f1() { return 1; }
function f2() { return 2; }
function f3() { return 3; }
function f4() { return 4; }
function f5() { return 5; }
function f6() { return 6; }
function f7() { return 7; }
function f8() { return 8; }
function call(f) { return f(); }
function all() { return "" + call(f1) + call(f2) + call(f3) + call(f4) + call(f5) + call(f6) + call(f7) + call(f8); }

function main() {
  println(all()); // expect: 12345678
  println(all()); // expect: 12345678
  println(all()); // expect: 12345678
  defineFunction("function f2() { return 0; }");
  println(all()); // expect: 10345678
  call(f9); // expect error: Undefined function: f9
}
