function main() { while (1 == 0) {} continue; }
// expect error: Error(s) parsing script:
// expect error: -- line 1 col 37: continue used outside of loop
