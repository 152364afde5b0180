package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import jury.text.Content;
import jury.text.Digest;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** What comes before a page's JSON blocks, and after them. It lets no other script or style run. */
record PageFrame(Content start, Content end) {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
          .build();

  /** Takes the names of resources. */
  static PageFrame of(String head, List<String> styles, List<String> scripts) {
    String script = scripts.stream().map(PageFrame::resource).collect(joining("\n"));
    String style = styles.stream().map(PageFrame::resource).collect(joining());
    String policy =
        "default-src 'none'; img-src data:; base-uri 'none'; style-src "
            + hash(style)
            + "; script-src "
            + hash(script);
    return new PageFrame(
        Content.of(resource(head).replace("{policy}", policy).replace("{style}", style)),
        Content.of("<script>" + script + "</script>\n</body>\n</html>\n"));
  }

  /** With no "<" left in it, a block cannot close its element or open a comment. */
  static void writeBlock(OutputStream out, String id, Object value) throws IOException {
    String json = MAPPER.writeValueAsString(value).replace("<", "\\u003c");
    out.write((startOfBlock(id) + json + "</script>\n").getBytes(UTF_8));
  }

  static String startOfBlock(String id) {
    return "<script type=\"application/json\" id=\"" + id + "\">";
  }

  private static String hash(String inline) {
    return "'sha256-"
        + Base64.getEncoder().encodeToString(Digest.sha256().digest(inline.getBytes(UTF_8)))
        + "'";
  }

  private static String resource(String name) {
    return Uncheck.get(() -> IOUtils.resourceToString("/jury/publish/page/" + name, UTF_8));
  }
}
