function main() {
  println("Hello, world!");
}
