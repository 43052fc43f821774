function box(value) { o = new(); o.value = value; return o; }

function main() {
  o = box(box(1));
  alias = o.value;
  println(o.value.value = 2); // expect: 2
  println(alias.value + 1); // expect: 3
  alias.value = "text";
  println(o["value"]["val" + "ue"]); // expect: text
  o.make = box;
  println(o.make(100000000000000000000).value + 1); // expect: 100000000000000000001
  println(o); // expect: Object
}
