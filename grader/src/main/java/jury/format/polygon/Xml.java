package jury.format.polygon;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import jury.format.UnsupportedProblemException;
import jury.settings.SettingsSizeLimiter;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of an XML file. Every fault is a {@link UsageException} that names the file. */
record Xml(String file, Element element) {

  /** A document type is refused, since its entities could read other files. */
  static Xml read(Path file) {
    try (InputStream in = new ByteArrayInputStream(SettingsSizeLimiter.bytes(file))) {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", SettingsSizeLimiter.MAX_DEPTH);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return new Xml(FileNames.of(file), parser.parse(in).getDocumentElement());
    } catch (SAXParseException e) {
      throw new UsageException(
          FileNames.of(file) + ", line " + e.getLineNumber() + ": not valid XML: " + e.getMessage(),
          e);
    } catch (UnsupportedEncodingException e) {
      throw new UsageException(
          FileNames.of(file) + " names the unknown encoding " + e.getMessage(), e);
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  String name() {
    return element.getTagName();
  }

  /** The elements at a path below this one, such as {@code tests/test}; {@code *} is any name. */
  List<Xml> all(String path) {
    List<Xml> found = List.of(this);
    for (String step : Text.split(path, '/')) {
      found =
          found.stream()
              .flatMap(Xml::children)
              .filter(child -> step.equals("*") || child.name().equals(step))
              .toList();
    }
    return found;
  }

  @Nullable Xml find(String path) {
    List<Xml> found = all(path);
    if (found.size() > 1) {
      throw fault("has more than one <" + path + ">");
    }
    return found.isEmpty() ? null : found.get(0);
  }

  Xml one(String path) {
    Xml found = find(path);
    if (found == null) {
      throw fault("lacks its <" + path + ">");
    }
    return found;
  }

  /** Empty if it is absent. */
  String attribute(String name) {
    return element.getAttribute(name).strip();
  }

  boolean flag(String attribute) {
    String value = FileNames.fold(attribute(attribute));
    if (!value.matches("true|false|")) {
      throw fault("must have true or false as its " + attribute + ", not \"" + value + "\"");
    }
    return value.equals("true");
  }

  String text() {
    return element.getTextContent().strip();
  }

  long wholeNumber(long least, long most) {
    if (!text().matches("\\d{1,18}")
        || Long.parseLong(text()) < least
        || Long.parseLong(text()) > most) {
      throw fault(
          "must be a whole number from " + least + " to " + most + ", not \"" + text() + "\"");
    }
    return Long.parseLong(text());
  }

  /** Refuses any attribute but these, since it might change a score. */
  void allowAttributes(Set<String> known) {
    NamedNodeMap attributes = element.getAttributes();
    for (int index = 0; index < attributes.getLength(); index++) {
      String name = attributes.item(index).getNodeName();
      if (!known.contains(name)) {
        throw new UnsupportedProblemException(
            about("has the attribute " + name + ", which Jury does not support"));
      }
    }
  }

  /** Likewise for the elements in it. */
  void allowChildren(Set<String> known) {
    for (Xml child : all("*")) {
      if (!known.contains(child.name())) {
        throw new UnsupportedProblemException(
            about("has <" + child.name() + ">, which Jury does not support"));
      }
    }
  }

  UsageException fault(String complaint) {
    return new UsageException(about(complaint));
  }

  String about(String remark) {
    return file + ": <" + name() + "> " + remark;
  }

  private Stream<Xml> children() {
    return Stream.iterate(
            element.getFirstChild(), Objects::nonNull, org.w3c.dom.Node::getNextSibling)
        .filter(Element.class::isInstance)
        .map(child -> new Xml(file, (Element) child));
  }
}
