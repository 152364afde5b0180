package jury.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256 over a series of parts. Each carries its length, so no two series read alike. */
public final class Digest {
  private final MessageDigest sha = sha256();

  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  public Digest add(byte[] part) {
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
    sha.update(part);
    return this;
  }

  public Digest add(String part) {
    return add(part.getBytes(UTF_8));
  }

  public String hex() {
    return HexFormat.of().formatHex(sha.digest());
  }
}
