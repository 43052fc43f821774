// Methods on objects of three classes, with more fields than fit inside an object.
function nil() {}
function plainFee(self, amount) { return 2; }
function rateFee(self, amount) { return amount * self.rate / 1000; }
function cappedFee(self, amount) {
  fee = amount / 20;
  if (fee > self.cap) { return self.cap; }
  return fee;
}
function open(id, next) {
  account = new();
  account.id = id;
  account.balance = 5000 + id * 13;
  account.sent = 0;
  account.received = 0;
  account.refused = 0;
  account.fees = 0;
  account.next = next;
  kind = id - id / 3 * 3;
  if (kind == 0) { account.fee = plainFee; }
  if (kind == 1) { account.rate = 5 + id / 10; account.fee = rateFee; }
  if (kind == 2) { account.cap = 9; account.fee = cappedFee; }
  return account;
}
function transfer(from, to, amount) {
  fee = from.fee(from, amount);
  if (from.balance < amount + fee) { from.refused = from.refused + 1; return 0; }
  from.balance = from.balance - amount - fee;
  from.fees = from.fees + fee;
  from.sent = from.sent + 1;
  to.balance = to.balance + amount + fee;
  to.received = to.received + 1;
  return amount;
}
function run() {
  first = open(0, nil());
  last = first;
  id = 1;
  while (id < 101) { last = open(id, last); id = id + 1; }
  first.next = last;
  from = first;
  to = last;
  moved = 0;
  i = 0;
  while (i < 200000) {
    moved = moved + transfer(from, to, i * 37 - i * 37 / 1999 * 1999);
    from = from.next;
    to = to.next.next.next;
    i = i + 1;
  }
  return moved + first.fees + last.refused + last.next.received;
}
