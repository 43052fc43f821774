function nothing() {}
function get(o, key) { return o[key]; }
function put(o, key, value) { o[key] = value; }

function main() {
  o = new();
  put(o, 1, 10);
  put(o, "2", 20);
  put(o, 0 - 1, "negative");
  put(o, "01", "padded");
  put(o, 9223372036854775807, "largest");
  put(o, 9223372036854775808, "big");
  put(o, nothing(), "null");
  put(o, 1 == 1, "yes");
  put(o, get, "function");
  println(get(o, "1") + get(o, 2)); // expect: 30
  println(get(o, "-1")); // expect: negative
  println(get(o, "01")); // expect: padded
  println(get(o, "9223372036854775807")); // expect: largest
  println(get(o, "9223372036854775808")); // expect: big
  println(o.NULL + o.true + o.get); // expect: nullyesfunction
  get(o, 3); // expect error: Undefined property: 3
}
