function first() { println("first"); registerShutdownHook(third); }
function second() { println("second"); }
function third() { println("third"); }

function main() {
  registerShutdownHook(first);
  registerShutdownHook(second);
  return "result";
  // expect: result
  // expect: first
  // expect: second
  // expect: third
}
