function same(a, b) { return a == b; }
function nothing() {}

function main() {
  println(same("ab", "a" + "b")); // expect: true
  println(same("ab", "ac")); // expect: false
  println(same(1, "1")); // expect: false
  println(same(1 == 1, 2 == 2)); // expect: true
  println(same(1 == 1, 1)); // expect: false
  println(same(nothing(), nothing())); // expect: true
  println(same(same, same)); // expect: true
  println(same(same, nothing)); // expect: false
  o = new();
  println(same(o, o)); // expect: true
  println(same(o, new())); // expect: false
  println(same(5000, 5000)); // expect: true
}
