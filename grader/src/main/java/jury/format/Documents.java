package jury.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jury.text.Content;
import jury.text.FileNames;

/** Finds what of a problem's folder is meant for contestants to read. */
public final class Documents {
  /** Solutions and their slides often lie beside the statement, so it is known by its name. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?i)(problem|statement)([._-][a-z]{2}([-_][a-z]{2})?)?\\.(pdf|md|tex|html?|txt)");

  private static final Set<String> ILLUSTRATIONS =
      Set.of("png", "jpg", "jpeg", "svg", "gif", "pdf", "eps", "css", "tikz", "tex");

  private Documents() {}

  /** The statements in a folder or in its statement folder, their pictures, and the attachments. */
  public static SortedMap<String, Content> in(Listing problem) {
    SortedMap<String, Content> documents = new TreeMap<>();
    addStatements(problem, "", documents);
    for (String name : List.of("problem_statement", "statement")) {
      Path folder = problem.folder(name);
      if (folder != null) {
        addStatements(problem.below(folder), "statement/", documents);
      }
    }
    Path attachments = problem.folder("attachments");
    if (attachments != null) {
      problem
          .below(attachments)
          .filesBelow()
          .forEach((path, file) -> documents.put("attachments/" + path, Content.of(file)));
    }
    return documents;
  }

  /** Adds the statements that lie directly in a folder, and the pictures that they show. */
  public static void addStatements(Listing folder, String prefix, Map<String, Content> documents) {
    StringBuilder text = new StringBuilder();
    folder
        .files()
        .forEach(
            (name, file) -> {
              if (STATEMENT.matcher(name).matches()) {
                Content statement = Content.of(file);
                documents.put(prefix + name, statement);
                text.append(
                    FileNames.fold(name).endsWith(".pdf")
                        ? ""
                        : withoutComments(name, statement.excerpt(Content.SMALL_BYTES)));
              }
            });
    if (!text.isEmpty()) {
      folder
          .filesBelow()
          .forEach(
              (path, file) -> {
                if (isShown(path, text)) {
                  documents.put(prefix + path, Content.of(file));
                }
              });
    }
  }

  /** What is commented out is often the editorial. */
  private static String withoutComments(String name, String statement) {
    return statement.replaceAll(
        FileNames.fold(name).endsWith(".tex")
            ? "(?<!\\\\)%.*|(?s:\\\\begin\\{comment}.*?\\\\end\\{comment}|\\\\iffalse.*?\\\\fi\\b)"
            : "(?s)<!--.*?-->",
        "");
  }

  /**
   * Whether a statement refers to a picture: by its path in brackets or quotes, in LaTeX even bare.
   */
  private static boolean isShown(String path, CharSequence statement) {
    String extension = FileNames.extension(path);
    return ILLUSTRATIONS.contains(FileNames.fold(extension))
        && !FileNames.fold(path).contains("solution")
        && Pattern.compile(
                "[({\"'](\\./)?"
                    + Pattern.quote(FileNames.stem(path))
                    + "(\\."
                    + extension
                    + "[ )\"'}]|})")
            .matcher(statement)
            .find();
  }
}
