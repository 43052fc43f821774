function main() { }
// expect error: Error(s) parsing script:
// expect error: -- line 1 col 18: token recognition error at: U+00A0 NO-BREAK SPACE
