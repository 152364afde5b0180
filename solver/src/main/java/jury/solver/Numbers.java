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

  /**
   * The least number that is {@code first} modulo one period and {@code second} modulo the other;
   * the largest long if there is none. The first must be below its period.
   */
  static long firstCommon(int first, int firstPeriod, int second, int secondPeriod) {
    int gcd = gcd(firstPeriod, secondPeriod);
    if ((second - first) % gcd != 0) {
      return Long.MAX_VALUE;
    }
    int laps = secondPeriod / gcd;
    long lap =
        Math.floorMod((long) ((second - first) / gcd) * inverse(firstPeriod / gcd, laps), laps);
    return first + lap * firstPeriod;
  }

  /** Returns x in [0, modulus) with {@code value * x ≡ 1}; the arguments must be coprime. */
  private static int inverse(int value, int modulus) {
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
