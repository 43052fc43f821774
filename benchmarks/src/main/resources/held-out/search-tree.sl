// A balanced search tree: insertion with rotations, then lookups.
function nil() {}
function height(node) {
  if (isNull(node)) { return 0; }
  return node.height;
}
function measure(node) {
  tallest = height(node.left);
  if (height(node.right) > tallest) { tallest = height(node.right); }
  node.height = tallest + 1;
  return node;
}
function rotateRight(node) {
  top = node.left;
  node.left = top.right;
  top.right = measure(node);
  return measure(top);
}
function rotateLeft(node) {
  top = node.right;
  node.right = top.left;
  top.left = measure(node);
  return measure(top);
}
function insert(node, key) {
  if (isNull(node)) {
    leaf = new();
    leaf.key = key;
    leaf.left = nil();
    leaf.right = nil();
    leaf.height = 1;
    return leaf;
  }
  if (key == node.key) { return node; }
  if (key < node.key) { node.left = insert(node.left, key); } else { node.right = insert(node.right, key); }
  lean = height(node.left) - height(node.right);
  if (lean > 1) {
    if (key > node.left.key) { node.left = rotateLeft(node.left); }
    return rotateRight(node);
  }
  if (lean + 1 < 0) {
    if (key < node.right.key) { node.right = rotateRight(node.right); }
    return rotateLeft(node);
  }
  return measure(node);
}
function contains(node, key) {
  while (node != nil()) {
    if (key == node.key) { return 1; }
    if (key < node.key) { node = node.left; } else { node = node.right; }
  }
  return 0;
}
function run() {
  root = nil();
  key = 1;
  i = 0;
  while (i < 10000) {
    key = key * 75 - key * 75 / 65537 * 65537;
    root = insert(root, key);
    i = i + 1;
  }
  hits = 0;
  while (i < 40000) { hits = hits + contains(root, i); i = i + 1; }
  return hits * 100 + height(root);
}
