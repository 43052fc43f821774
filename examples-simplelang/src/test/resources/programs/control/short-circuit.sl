function say(text, value) { println(text); return value; }

function main() {
  yes = 1 == 1;
  no = 1 == 0;
  println(no && say("skipped", 4)); // expect: false
  println(yes || say("skipped", 4)); // expect: true
  println(no || yes && say("evaluated", no)); // expect: evaluated
  // expect: false
}
