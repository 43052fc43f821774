function main() {
  nowhere(println("first")); // expect: first
  // expect error: Undefined function: nowhere
}
