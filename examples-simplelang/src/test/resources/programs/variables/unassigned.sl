function main() {
  println(x); // expect error: Unassigned variable at unassigned.sl line 2 col 11: x
  x = 1;
}
