package jury.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import jury.text.Content;
import jury.text.TextNormalizer;

/**
 * A source file as it is compared and shown.
 *
 * @param sha256 of the file as it is stored
 */
record SourceText(String path, String sha256, String text) {
  static SourceText of(String path, byte[] file) {
    String text = new String(TextNormalizer.withoutByteOrderMark(file), UTF_8);
    return new SourceText(
        path, Content.of(file).digest(), text.replace("\r\n", "\n").replace('\r', '\n'));
  }

  /** The code cells of the Jupyter notebook that this is. */
  SourceText codeCells() throws IOException {
    StringBuilder code = new StringBuilder();
    for (JsonNode cell : new ObjectMapper().readTree(text).path("cells")) {
      if (cell.path("cell_type").asText().equals("code")) {
        // A cell's source is one string, or a list of lines.
        code.append(cell.path("source").asText());
        cell.path("source").forEach(line -> code.append(line.asText()));
        code.append("\n\n");
      }
    }
    return new SourceText(path, sha256, code.toString());
  }
}
