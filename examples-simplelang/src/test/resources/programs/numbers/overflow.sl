function add(a, b) { return a + b; }
function subtract(a, b) { return a - b; }
function multiply(a, b) { return a * b; }
function divide(a, b) { return a / b; }

function main() {
  max = 9223372036854775807;
  min = 0 - max - 1;
  i = 0;
  while (i < 5) { add(i, 1); subtract(i, 1); multiply(i, 2); divide(i, 2); i = i + 1; }

  println(add(max, 1)); // expect: 9223372036854775808
  println(add(min, min)); // expect: -18446744073709551616
  println(add(max, min)); // expect: -1
  println(subtract(min, 1)); // expect: -9223372036854775809
  println(subtract(0, min)); // expect: 9223372036854775808
  println(subtract(0 - 1, max)); // expect: -9223372036854775808
  println(multiply(4294967296, 4294967296)); // expect: 18446744073709551616
  println(multiply(4294967296, 2147483648)); // expect: 9223372036854775808
  println(multiply(4294967296, 0 - 2147483648)); // expect: -9223372036854775808
  println(multiply(min, 0 - 1)); // expect: 9223372036854775808
  println(multiply(0 - 3, 4)); // expect: -12
  println(divide(min, 0 - 1)); // expect: 9223372036854775808
  println(divide(9, 0 - 1)); // expect: -9
}
