// Big numbers: digits of pi from Machin's formula, and a factorial's digit sum.
function arctanOfInverse(x, one) {
  power = one / x;
  sum = power;
  divisor = 1;
  sign = 1;
  while (power != 0) {
    power = power / (x * x);
    divisor = divisor + 2;
    sign = 0 - sign;
    sum = sum + sign * (power / divisor);
  }
  return sum;
}
function digitSum(n) {
  sum = 0;
  while (n > 0) {
    rest = n / 10;
    sum = sum + (n - rest * 10);
    n = rest;
  }
  return sum;
}
function run() {
  one = 1;
  factorial = 1;
  i = 1;
  while (i <= 1000) {
    one = one * 10;
    if (i <= 400) { factorial = factorial * i; }
    i = i + 1;
  }
  pi = 4 * (4 * arctanOfInverse(5, one) - arctanOfInverse(239, one));
  return digitSum(pi / 100000) * 100000 + digitSum(factorial);
}
