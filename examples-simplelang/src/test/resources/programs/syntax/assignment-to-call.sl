function main() { main() = 1; }
// expect error: Error(s) parsing script:
// expect error: -- line 1 col 28: invalid assignment target
