function main() {
  x = 1 == 1 && "a"; // expect error: Type error at right-of-and.sl line 2 col 7: operation "toBoolean" not defined for String "a"
}
