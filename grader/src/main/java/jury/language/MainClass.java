package jury.language;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jury.text.Content;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the class to start among compiled class files, by reading them, never by loading them. */
final class MainClass {
  private static final int VERSION_OFFSET = 6;

  /** From this version of class files, main may lack public, static and its parameter. */
  private static final int JAVA_25 = 69;

  private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";
  private static final String WITHOUT_ARGUMENTS = "()V";

  private final Map<String, ClassFile> classes = new HashMap<>();

  private MainClass(Map<String, Content> files) {
    files.forEach(
        (path, file) -> {
          if (path.endsWith(".class")) {
            classes.put(FileNames.stem(path), ClassFile.read(file.bytes()));
          }
        });
  }

  /**
   * Prefers a class of the entry file; then one that every Java can start, so that the JDK does not
   * change the choice; then the one named for the file, then Main, then a top-level one.
   *
   * @param entry the file that the program starts in, as it was built
   * @param authorsEntry the same, as its author named it
   */
  static Optional<String> among(Map<String, Content> files, String entry, String authorsEntry) {
    MainClass all = new MainClass(files);
    String file = FileNames.fileName(entry);
    List<String> likelyNames =
        List.of(
            FileNames.stem(file),
            FileNames.stem(FileNames.fileName(authorsEntry)),
            FileNames.stem(file) + "Kt",
            "Main");
    Comparator<Map.Entry<String, ClassFile>> order =
        Comparator.<Map.Entry<String, ClassFile>, Boolean>comparing(
                each -> !file.equals(each.getValue().source))
            .thenComparing(each -> !all.hasClassicMain(each.getValue()));
    for (String name : likelyNames) {
      order = order.thenComparing(each -> !FileNames.fileName(each.getKey()).equals(name));
    }
    return all.classes.entrySet().stream()
        .filter(each -> all.hasClassicMain(each.getValue()) || all.startsInJava25(each.getValue()))
        .min(
            order
                .thenComparing(each -> each.getKey().contains("$"))
                .thenComparing(Map.Entry::getKey))
        .map(each -> each.getKey().replace('/', '.'));
  }

  private boolean hasClassicMain(ClassFile type) {
    Integer access = accessOfMain(type, WITH_ARGUMENTS);
    return access != null && is(access, Opcodes.ACC_PUBLIC) && is(access, Opcodes.ACC_STATIC);
  }

  /** The launcher takes a main with arguments before one without, and makes an instance for it. */
  private boolean startsInJava25(ClassFile type) {
    Integer access = accessOfMain(type, WITH_ARGUMENTS);
    if (access == null) {
      access = accessOfMain(type, WITHOUT_ARGUMENTS);
    }
    return type.version >= JAVA_25
        && access != null
        && (is(access, Opcodes.ACC_STATIC)
            || (type.hasPlainConstructor && !is(type.access, Opcodes.ACC_ABSTRACT)));
  }

  /** The flags of the main that a class declares or inherits; null if it has none. */
  private @Nullable Integer accessOfMain(ClassFile type, String descriptor) {
    List<ClassFile> lineage = new ArrayList<>(List.of(type));
    Set<String> seen = new HashSet<>();
    for (int at = 0; at < lineage.size(); at++) {
      ClassFile each = lineage.get(at);
      Integer access = each.mains.get(descriptor);
      // The static methods of an interface are not inherited.
      if (access != null
          && (at == 0
              || !is(each.access, Opcodes.ACC_INTERFACE)
              || !is(access, Opcodes.ACC_STATIC))) {
        return access;
      }
      each.parents.stream()
          .filter(parent -> classes.containsKey(parent) && seen.add(parent))
          .forEach(parent -> lineage.add(classes.get(parent)));
    }
    return null;
  }

  private static boolean is(int access, int flag) {
    return (access & flag) != 0;
  }

  /** What a class file says about starting it. Private methods are left out. */
  private static final class ClassFile extends ClassVisitor {
    private final int version;
    private final List<String> parents = new ArrayList<>();
    private final Map<String, Integer> mains = new HashMap<>();
    private int access;
    private @Nullable String source;
    private boolean hasPlainConstructor;

    private ClassFile(int version) {
      super(Opcodes.ASM9);
      this.version = version;
    }

    static ClassFile read(byte[] bytes) {
      ByteBuffer copy = ByteBuffer.wrap(bytes.clone());
      ClassFile file = new ClassFile(copy.getChar(VERSION_OFFSET));
      // ASM refuses a class of a newer Java than itself, though its methods read the same.
      ClassReader reader =
          new ClassReader(copy.putShort(VERSION_OFFSET, (short) Opcodes.V17).array());
      file.access = reader.getAccess();
      if (reader.getSuperName() != null) {
        file.parents.add(reader.getSuperName());
      }
      file.parents.addAll(List.of(reader.getInterfaces()));
      reader.accept(file, ClassReader.SKIP_CODE);
      return file;
    }

    @Override
    public void visitSource(String source, String debug) {
      this.source = source;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      if (!is(access, Opcodes.ACC_PRIVATE)) {
        hasPlainConstructor |= name.equals("<init>") && descriptor.equals(WITHOUT_ARGUMENTS);
        if (name.equals("main")) {
          mains.put(descriptor, access);
        }
      }
      return null;
    }
  }
}
