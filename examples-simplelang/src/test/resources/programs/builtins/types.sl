function nothing() {}

function main() {
  println(typeOf(1) + ""); // expect: [foreign object]
  println(typeOf("")); // expect: String
  println(typeOf(typeOf(1))); // expect: NULL
  println(isInstance(typeOf(1), 100000000000000000000)); // expect: true
  println(isInstance(typeOf(new()), main)); // expect: false
  println(isNull(nothing())); // expect: true
  println(isNull(nothing)); // expect: false
  println(isExecutable(1)); // expect: false
  println(hasSize("abc")); // expect: false
  println(wrapPrimitive(1) + 2); // expect: 3
  println(inNativeImage()); // expect: false
  start = nanoTime();
  println(nanoTime() - start >= 0); // expect: true
  isInstance(1, "a"); // expect error: Type error: operation "isInstance" not defined for Number 1, String "a"
}
