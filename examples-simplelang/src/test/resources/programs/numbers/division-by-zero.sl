function main() {
  return 1 + 7 / 0; // expect error: Division by zero at division-by-zero.sl line 2 col 14
}
