function main() { println("never") }
// expect error: Error(s) parsing script:
// expect error: -- line 1 col 36: missing ';' at '}'
