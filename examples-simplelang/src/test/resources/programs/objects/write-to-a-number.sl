function main() {
  n = 1;
  n.size = 2; // expect error: Undefined property: size
}
