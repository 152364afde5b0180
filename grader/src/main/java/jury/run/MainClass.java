package jury.run;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import jury.model.Names;

/** Finds the class to start among compiled class files, by reading them, never by loading them. */
final class MainClass {
  private static final int PUBLIC_STATIC = 0x0009;

  private MainClass() {}

  /** Prefers the class named for the entry file, then Main, then a top-level one. */
  static Optional<String> among(Map<String, byte[]> files, String entry) {
    String stem = Names.stem(Names.fileName(entry));
    return files.entrySet().stream()
        .filter(file -> file.getKey().endsWith(".class") && hasMain(file.getValue()))
        .map(file -> Names.stem(file.getKey()))
        .min(
            Comparator.<String, Boolean>comparing(name -> !Names.fileName(name).equals(stem))
                .thenComparing(name -> !Names.fileName(name).equals("Main"))
                .thenComparing(name -> name.contains("$"))
                .thenComparing(Comparator.naturalOrder()))
        .map(name -> name.replace('/', '.'));
  }

  private static boolean hasMain(byte[] classFile) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile))) {
      in.skipNBytes(8);
      Map<Integer, String> texts = constantTexts(in);
      in.skipNBytes(6);
      in.skipNBytes(2L * in.readUnsignedShort());
      anyMain(in, texts); // passes the fields, which have the same form as methods
      return anyMain(in, texts);
    } catch (IOException notAClass) {
      return false;
    }
  }

  private static Map<Integer, String> constantTexts(DataInputStream in) throws IOException {
    Map<Integer, String> texts = new HashMap<>();
    for (int count = in.readUnsignedShort(), index = 1; index < count; index++) {
      switch (in.readUnsignedByte()) {
        case 1 -> texts.put(index, in.readUTF());
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 5, 6 -> {
          in.skipNBytes(8);
          index++; // a long or double takes two places
        }
        default -> in.skipNBytes(4);
      }
    }
    return texts;
  }

  private static boolean anyMain(DataInputStream in, Map<Integer, String> texts)
      throws IOException {
    for (int members = in.readUnsignedShort(); members > 0; members--) {
      boolean publicStatic = (in.readUnsignedShort() & PUBLIC_STATIC) == PUBLIC_STATIC;
      String signature = texts.get(in.readUnsignedShort()) + texts.get(in.readUnsignedShort());
      if (publicStatic && signature.equals("main([Ljava/lang/String;)V")) {
        return true;
      }
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        in.skipNBytes(2);
        in.skipNBytes(in.readInt());
      }
    }
    return false;
  }
}
