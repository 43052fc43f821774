function nothing() {}
function join(a, b) { return a + b; }

function main() {
  println(join("a", "b")); // expect: ab
  println(join("a", 0 - 1)); // expect: a-1
  println(join(1, "a")); // expect: 1a
  println(join(1, 2)); // expect: 3
  println(join("", 1 == 1)); // expect: true
  println(join(nothing(), "!")); // expect: NULL!
  println(join("f: ", join)); // expect: f: join
  println(join("", 100000000000000000000)); // expect: 100000000000000000000
  println(join("", new())); // expect: [foreign object]
  println(1 + 2 + "3" + 4 + 5); // expect: 3345
}
