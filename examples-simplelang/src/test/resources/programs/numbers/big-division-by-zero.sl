function main() {
  return 100000000000000000000 / 0; // expect error: Division by zero at big-division-by-zero.sl line 2 col 10
}
