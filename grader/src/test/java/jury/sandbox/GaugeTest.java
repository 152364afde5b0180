package jury.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import jury.storage.CacheDirectory;
import jury.storage.PreparedFileStore;
import jury.testing.Needs;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GaugeTest {
  @Test
  void timesEveryPieceOnThisProcessorUntilItIsClosed(@TempDir Path root) {
    Needs.sandbox();
    Path cache =
        CacheDirectory.location(Map.of("XDG_CACHE_HOME", new Workspace(root).cache().toString()));
    try (PreparedFileStore store =
        new PreparedFileStore(() -> CacheDirectory.open(cache, Long.MAX_VALUE))) {
      Gauge gauge =
          new Sandbox(true, new HostTools(System.getenv()), store, List::of)
              .startGauge()
              .orElseThrow();
      try (gauge) {
        assertThat(Arrays.stream(gauge.read().orElseThrow()))
            .hasSize(Gauge.PIECES)
            .allMatch(nanos -> nanos > 0);
      }
      assertThat(gauge.read()).isEmpty();
    }
  }
}
