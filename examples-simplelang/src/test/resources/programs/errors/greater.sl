function main() {
  x = (1) > "a"; // expect error: Type error at greater.sl line 2 col 7: operation "<=" not defined for Number 1, String "a"
}
