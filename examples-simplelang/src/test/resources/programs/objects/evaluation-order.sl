function say(text, value) { println(text); return value; }

function main() {
  say("receiver", new())[say("key", 1)] = say("value", 2);
  // expect: receiver
  // expect: key
  // expect: value
}
