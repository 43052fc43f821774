// A tokenizer whose states and inputs are strings.
function classify(n) {
  if (n < 28) { return "letter"; }
  if (n < 42) { return "digit"; }
  if (n < 54) { return "space"; }
  if (n < 57) { return "quote"; }
  if (n < 59) { return "hash"; }
  if (n < 62) { return "newline"; }
  return "dot";
}
function begin(input) {
  if (input == "letter") { return "name"; }
  if (input == "digit") { return "whole"; }
  if (input == "quote") { return "text"; }
  if (input == "hash") { return "comment"; }
  return "start";
}
function step(state, input, tally) {
  if (state == "start") { return begin(input); }
  if (state == "name") {
    if (input == "letter" || input == "digit") { return state; }
    tally.names = tally.names + 1;
    return begin(input);
  }
  if (state == "whole" || state == "fraction") {
    if (input == "digit") { return state; }
    if (input == "dot" && state == "whole") { return "fraction"; }
    tally.numbers = tally.numbers + 1;
    return begin(input);
  }
  if (state == "text") {
    if (input != "quote") { return state; }
    tally.texts = tally.texts + 1;
    return "start";
  }
  if (input == "newline") { return "start"; }
  return state;
}
function run() {
  tally = new();
  tally.names = 0;
  tally.numbers = 0;
  tally.texts = 0;
  state = "start";
  seed = 99;
  i = 0;
  while (i < 200000) {
    seed = seed * 69069 + 1;
    seed = seed - seed / 4294967296 * 4294967296;
    state = step(state, classify(seed / 67108864), tally);
    i = i + 1;
  }
  return (tally.names * 100000 + tally.numbers) * 100000 + tally.texts;
}
