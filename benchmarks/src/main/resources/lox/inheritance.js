"use strict";
// Six levels of classes, whose initializers and methods all call the level above.

class Account {
  constructor(balance) {
    this.balance = balance;
  }

  fee(amount) {
    return amount / 64;
  }

  pay(amount) {
    this.balance = this.balance - this.fee(amount);
    return this.balance;
  }
}

class Checking extends Account {
  constructor(balance) {
    super(balance);
    this.payments = 0;
  }

  fee(amount) {
    this.payments = this.payments + 1;
    return super.fee(amount) + 1;
  }
}

class Shared extends Checking {
  constructor(balance) {
    super(balance * 2);
  }

  fee(amount) {
    return super.fee(amount + 2);
  }
}

class Business extends Shared {
  constructor(balance) {
    super(balance);
    this.allowance = 500;
  }

  fee(amount) {
    if (amount < this.allowance) return super.fee(0);
    return super.fee(amount - this.allowance);
  }
}

class Corporate extends Business {
  constructor(balance) {
    super(balance + 100);
  }

  fee(amount) {
    return super.fee(amount) / 2;
  }
}

class Multinational extends Corporate {
  constructor(balance) {
    super(balance + 1000);
  }

  fee(amount) {
    return super.fee(amount * 2) + 0.25;
  }
}

function run() {
  const checking = new Checking(1000);
  const business = new Business(1000);
  let total = 0;
  for (let i = 0; i < 30000; i++) {
    const multinational = new Multinational(i);
    total = total + multinational.pay(i) + checking.pay(i) + business.pay(i);
  }
  return total + checking.payments + business.payments;
}
