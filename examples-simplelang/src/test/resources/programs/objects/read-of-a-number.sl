function main() {
  n = 1;
  n.size; // expect error: Type error at read-of-a-number.sl line 3 col 3: operation "." not defined for Number 1, String "size"
}
