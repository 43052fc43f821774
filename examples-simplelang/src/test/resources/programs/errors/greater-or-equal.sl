function main() {
  new() >= main; // expect error: Type error at greater-or-equal.sl line 2 col 3: operation "<" not defined for Object Object, Function main
}
