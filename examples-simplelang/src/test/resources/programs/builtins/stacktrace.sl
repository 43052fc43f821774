function inner(a, b) {
  if (a == 1) { nested = "n"; println(stacktrace()); }
  late = 1;
}

function main() {
  flag = 1 == 1;
  inner(1);
  // expect: Frame: root inner, a=1, b=NULL, nested=n
  // expect: Frame: root main, flag=true
}
