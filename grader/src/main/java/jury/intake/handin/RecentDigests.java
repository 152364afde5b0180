package jury.intake.handin;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicReferenceArray;
import jury.text.Digest;
import org.jspecify.annotations.Nullable;

/**
 * The SHA-256 of small files. Most contestants' outputs for a case are equal, and comparing is much
 * quicker than hashing, so the latest file of each name and size is remembered. Thread-safe.
 */
final class RecentDigests {
  private static final int SLOTS = 2048;
  private static final int MAX_KEPT_BYTES = 4096;

  /** Getting a digest for each small file would take as long as using it. */
  private static final ThreadLocal<MessageDigest> SHARED = ThreadLocal.withInitial(Digest::sha256);

  private final AtomicReferenceArray<@Nullable Known> recent = new AtomicReferenceArray<>(SLOTS);

  private static final class Known {
    final byte[] bytes;
    final String sha256;

    Known(byte[] bytes, String sha256) {
      this.bytes = bytes;
      this.sha256 = sha256;
    }
  }

  String sha256(String fileName, byte[] bytes) {
    int slot = Math.floorMod(31 * bytes.length + 1021 * fileName.hashCode(), SLOTS);
    Known known = recent.get(slot);
    if (known != null && Arrays.equals(known.bytes, bytes)) {
      return known.sha256;
    }
    String sha256 = HexFormat.of().formatHex(SHARED.get().digest(bytes));
    if (bytes.length <= MAX_KEPT_BYTES) {
      recent.set(slot, new Known(bytes.clone(), sha256));
    }
    return sha256;
  }
}
