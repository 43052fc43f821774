function main() {
  o = new();
  o.size = 12;
  o.size(); // expect error: Undefined function: 12
}
