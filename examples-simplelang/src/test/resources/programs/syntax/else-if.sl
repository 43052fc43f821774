function main() { if (1 == 1) {} else if (1 == 1) {} }
// expect error: Error(s) parsing script:
// expect error: -- line 1 col 39: missing '{' at 'if'
