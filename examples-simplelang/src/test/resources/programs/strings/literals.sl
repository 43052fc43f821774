function main() {
  println("no \n escapes"); // expect: no \n escapes
  println("/* kept */"); // expect: /* kept */
  println("Zoë 日本 😀" + "é"); // expect: Zoë 日本 😀é
}
