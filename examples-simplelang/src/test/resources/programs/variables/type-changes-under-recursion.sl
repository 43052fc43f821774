// The inner call makes the write general while the outer frames still hold unboxed values.
function keep(depth) {
  value = depth;
  if (depth == 0) { value = "text"; } else { keep(depth - 1); }
  if (depth == 2) { value = depth == 2; keep(1); }
  return value;
}

function main() {
  println(keep(1)); // expect: 1
  println(keep(0)); // expect: text
  println(keep(2)); // expect: true
  println(keep(3)); // expect: 3
}
