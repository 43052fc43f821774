function main() {
  while ((1)) {} // expect error: Type error at condition.sl line 2 col 10: operation "toBoolean" not defined for Number 1
}
