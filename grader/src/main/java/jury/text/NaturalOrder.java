package jury.text;

import java.math.BigInteger;
import java.util.Comparator;

/** The order in which people count: 2 comes before 10, and "a9" before "a10". */
public final class NaturalOrder implements Comparator<String> {
  public static final NaturalOrder INSTANCE = new NaturalOrder();

  private NaturalOrder() {}

  @Override
  public int compare(String left, String right) {
    int inLeft = 0;
    int inRight = 0;
    while (inLeft < left.length() && inRight < right.length()) {
      int leftEnd = endOfNumber(left, inLeft);
      int rightEnd = endOfNumber(right, inRight);
      boolean numbers = leftEnd > inLeft && rightEnd > inRight;
      int order =
          numbers
              ? new BigInteger(left.substring(inLeft, leftEnd))
                  .compareTo(new BigInteger(right.substring(inRight, rightEnd)))
              : Character.compare(left.charAt(inLeft), right.charAt(inRight));
      if (order != 0) {
        return order;
      }
      inLeft = numbers ? leftEnd : inLeft + 1;
      inRight = numbers ? rightEnd : inRight + 1;
    }
    int byRest = Integer.compare(left.length() - inLeft, right.length() - inRight);
    return byRest != 0 ? byRest : left.compareTo(right);
  }

  private static int endOfNumber(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }
}
