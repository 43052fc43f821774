function main() { return é; }
// expect error: Error(s) parsing script:
// expect error: -- line 1 col 26: token recognition error at: 'é'
