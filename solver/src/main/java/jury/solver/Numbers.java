package jury.solver;

/** The number theory that the solvers need. */
final class Numbers {
  private Numbers() {}

  static int gcd(int a, int b) {
    while (b != 0) {
      int rest = a % b;
      a = b;
      b = rest;
    }
    return a;
  }

  /** Returns x in [0, modulus) with {@code value * x ≡ 1}; the arguments must be coprime. */
  static int inverse(int value, int modulus) {
    int a = value;
    int b = modulus;
    long x = 1;
    long nextX = 0;
    while (b != 0) {
      int quotient = a / b;
      int rest = a - quotient * b;
      long restX = x - quotient * nextX;
      a = b;
      b = rest;
      x = nextX;
      nextX = restX;
    }
    return Math.floorMod(x, modulus);
  }
}
